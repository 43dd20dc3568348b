"""The server behind `starhop serve`. Nothing in this package is a public interface."""
