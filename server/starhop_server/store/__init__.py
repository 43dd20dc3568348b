"""Where rooms live. A store holds only bytes; `base.Store` is its whole contract."""
