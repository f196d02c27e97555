"""Seeds and NPC names. These lists are part of the format: a change would alter saved batches."""

from rollsheet.dice.draws import draw, draw_one

ADJECTIVES = """
amber ashen bold brave brisk calm clever cold cosy crisp curly dapper dark deep dizzy dusky dusty
eager early fancy feral fiery fleet foggy frosty gentle giddy glad golden grand green grim hardy
hasty hazy hollow humble icy idle iron jade jolly keen kind late lean little lone lucky mellow merry
misty mossy neon nimble noble odd pale plucky proud quick quiet rapid rosy royal rusty salty sandy
sharp shy silver sleepy sly smoky snowy steady stormy sunny swift wild
""".split()

NOUNS = """
adder anvil arrow badger bear beetle bison boar brook camel cedar cobra comet condor coyote crane
crow dagger deer dingo eagle eel elk ember falcon fern ferret finch fox gecko goat goose gull hare
hawk heron hornet hound ibis jackal jay kite koala lark lemur lion llama lynx magpie mantis maple
mole moose moth newt oak orca otter owl panda pike puma quail raven robin seal shark shrew sloth
stag stoat swan tiger toad trout viper walrus wasp wolf wren
""".split()

GIVEN_NAMES = """
Ada Akira Alba Alex Amari Anders Anouk Ari Arlo Asha Bao Basil Bea Blair Bruno Cal Carmen Casey Cleo
Cyrus Dana Dara Devi Dmitri Eden Edda Eli Emeka Esme Ezra Farah Felix Finn Freya Gale Gil Greta Hana
Harper Hugo Ida Idris Ilya Imani Ines Ira Ivo Jae Jo Jonas Jules Juno Kai Kamal Kit Lane Leila Lev
Lin Lou Luca Mara Marlow Mika Milo Mina Morgan Nadia Nico Noor Nova Odile Omar Oren Paz Pia Quinn
Rafa Ravi Remy Ren Robin Rowan Sacha Sam Sana Shay Sol Tam Teo Tova Uma Val Vesna Wren Xan Yael Yuki
Zara Zev
""".split()

FAMILY_NAMES = """
Abara Adler Alder Amato Archer Ash Baptiste Barrow Bell Birch Blake Brandt Calder Cardoso Carver
Chen Cole Corvin Crane Cruz Dacosta Dane Demir Diallo Drake Duval Eastwick Ekholm Ellery Falk Farrow
Ferro Finch Flint Frost Garrick Gorski Grey Haddad Hale Harrow Hart Holt Ibarra Ito Ives Jansen
Jarvis Kade Kamara Keane Khoury Kovac Lark Laurent Lind Locke Lowell Mace Marsh Mbeki Mercer Moreau
Mori Nash Navarro Novak Oakes Okafor Orlov Park Petrov Pike Quill Rahman Reed Reyes Rook Rossi
Sandor Sato Sayer Shaw Silva Slate Stroud Tanaka Thorne Toller Ueda Underhill Vance Varga Vega Voss
Ward Weller Yarrow Yilmaz Zane
""".split()


def readable_seed(source: str) -> str:
    """80 adjectives, 80 nouns and 900,000 numbers make a little over 32 bits."""
    adjective, noun = draw_one(source, "adjective", ADJECTIVES), draw_one(source, "noun", NOUNS)
    return f"{adjective}-{noun}-{100_000 + draw(source, 'number', 900_000)}"


def npc_name(seed: str) -> str:
    given = draw_one(seed, "given name", GIVEN_NAMES)
    return f"{given} {draw_one(seed, 'family name', FAMILY_NAMES)}"
