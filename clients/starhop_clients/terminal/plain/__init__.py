"""The line-by-line mode, for pipes and screen readers. It never loads Textual."""
