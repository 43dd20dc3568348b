"""The full-screen client, on Textual.

Every word goes to a widget as a Rich `Text`, never as a string, which would be read as markup.
"""
