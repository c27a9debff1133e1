"""Tables for strangers: rooms that the site seats, deals and keeps in order. docs/open-tables.md"""
