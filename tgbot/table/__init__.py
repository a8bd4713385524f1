"""Table logic: lobby, seats, moves and deadlines.

Each function takes a record, a request and the time, and changes the record or raises `Refused`.
There is no I/O here, no clock and no human language.
"""
