"""Every size limit, in one place. docs/formats.md lists them for users."""

TEXT = 100
CHOICE = 5_000
NOTES = 20_000
LINK = 64_000
UNPACKED = 1_000_000
LOG = 5_000
DICE = 100
SIDES = 1_000
FORMULA = 500
STORED_FORMULA = 10 * FORMULA  # A key can be many times as long as the name typed for it.
NESTING = 20
EXPLOSIONS = 20
FACES = 10_000
VALUE = 10**12
TABLE_ROLL = 200_000
PAGE_THROWS = 100
COMPARED = 4
ODDS_STEPS = 8_000_000
GAME_ODDS_STEPS = 8 * ODDS_STEPS  # For all the values that are asked for at once.
NUMBER = 100_000_000_000
PAGE_BATCH = 1_000
BATCH = 100_000
LIBRARY_ENTRIES = 2_000
LIBRARY_BYTES = 100_000_000
EARLIER = 10
DELETED_DAYS = 30
ANCESTRY = 12
FILE_BYTES = 200_000_000
FILE_ENTRIES = 10_000
LINES = 200
LINES_BYTES = 40_000
PASTE = 100_000
EVENING_NOTE = 500
COUNTERS = 24
GAME_FILE = 100_000
STORED_GAME = 2 * GAME_FILE  # JSON can be the longer spelling.
GAME_PARTS = {
    "stats": 40,
    "methods": 12,
    "numbers": 150,
    "picks": 12,
    "values": 150,
    "tables": 30,
    "counters": COUNTERS,
    "outcomes": 20,
}
HOUSE_COUNTERS = 20  # A built-in game has some of its own.
MODIFIER = 99
ROWS = 100  # Of a table, and the options of a pick.
COST_STEPS = 15_000  # Those levels, times the nodes of the formula for their cost.
CHECK_STEPS = 4_000  # For the chance of an own game's check: its ways to fall, times its nodes.
PROSE = 1_000
LEVELS = 1_000  # From the lowest that can be bought to the highest.
CHARACTER_FACES = 20_000
SEATS = 20
PARTY = 20
PASTED_LINKS = 50
KIT = 50  # Lines. Its counters are limited as a table's are.
COMBATANTS = 100
COMERS = 1_000  # All who have been in one fight.
CONDITIONS = 12  # Of one combatant.
WORD = 30  # The length of a condition.
ROUNDS = 999
INITIATIVE = 9_999
