"""The preset dictionary that links are deflated with. Frozen: one changed byte breaks old links."""

FORMAT_1 = (
    b'{"kind":"table","revision":1,"id":"","unlocked":["method","seats":["'
    b'{"kind":"batch","revision":1,"size":20,"id":"","name":"","rerolls":{"favour":"'
    b'"races":"races..columns":"2","races..female.positive-attribute-points":"2d10+'
    b'negative-attribute-points":"2d8+8","add":":mental,:combat,:physical,"group.'
    b'"birthday":"even","cap":"8","derived":"all","none","elderly-after":"extra-rolls":"'
    b'"label.method":"3d4-drop-lowest","1d6+3","1d4+5","2d4+2","1d6+4","1d4+6","assign",'
    b'"group-pools","tight-pool","pool","points":"rookie","average","elite","heroic","remove":"'
    b'"rerolls":"roll-off-dice":"rounding":"down","up","sanity-loss":"2","skill-bonus":"'
    b'"stat-dice":"2d4-1","therapy-ladder":"shared","dice":{"sum :2d4":":3d4kh2":":1d6":":2d10":"'
    b'"table":{"id":"","name":"","seat":"'
    b'"summary":{"entries":,"digest":,"tally":{"adjusted.":1,"entered":,"lost.geniality":'
    b'"lost.nerve":,"lost.sanity":,"luck-session":,"luck-spent":,"luck-waiting":"months.'
    b'"restored.},"settings":{"lines":[["],["],"counters":[["Hits",],["Stun",]]}}'
    b'[["Money",],["Skill points",],["Positive attribute points",],["Negative attribute points",'
    b"reasoning presence initiative acumen insight fortune charm might manipulation speed "
    b"fortitude precision eloquence endurance technique body movement looks reflexes sanity "
    b"strength,toughness,coordination,agility,intelligence,know-how,geniality,nerve,"
    b"constitution,dexterity,size,frame,willpower,charisma,intuition,luck,attribute-points"
    b'"log":["setting|name=|value=","remove-line|name=","line|name=|text=","remove-counter|name='
    b'","counter|name=|value=","count|name=Hits|by=-1","count|name=Money|by=","new-session",'
    b'"guess|","spend-luck|when=before|by=","spend-luck|when=after|by=","roll-off|stat=|against='
    b'","therapy|stat=geniality|skill=|result=success|result=failure","trauma|modifier=|loses='
    b'nerve|","adjust|stat=|by=|reason=","roll|expression=3d6|stat=","undo","redo","check|stat='
    b'"]}"arrange":"1,2,3,4,5,6,7,8,9,10","spend":"5,5,6,6,7,7,4,4","dwarfism":"yes","bonus":"'
    b'"better.agility":"1","better.charisma":"1","better.constitution":"1","better.dexterity":"1",'
    b'"better.frame":"1","better.intelligence":"1","better.intuition":"1","better.luck":"1",'
    b'"better.size":"1","better.strength":"1","better.willpower":"1","column":"female","male",'
    b'"endurance":"race":"human","reroll":"'
    b'{"kind":"character","revision":1}{"kind":"character","revision":1,"id":"","choices":{"age":"'
    b'","name":"'
)

_ROLL_OFFS = """reasoning presence initiative acumen insight fortune charm might coordination
manipulation speed fortitude precision eloquence strength constitution agility dexterity size frame
intelligence willpower charisma intuition luck"""
FORMAT_2 = (
    b'"favour":"","task-dice":"1d10","aged":,"floor.,"evening":[1,"2027-","writing":true,"skill":"'
    b'","level":"","modifier":"","Skills","Gear","Attributes",0,"Skill points"],["","Money"],["'
    b'","lines|list=Skills|text=[[\\"\\",\\"\\"],[\\"\\"]]","move-line|name=|to=up","age|to=","recover",'
    b'"new-session|date=2027-|note=","heal|name=Hits|by=","damage|name=Stun|by=|follow=1|of=|max='
    b'|full=1|cost=|from=|roll=|list=","use|name=|modifier=|target='
    + "".join(f'","roll-off|stat={stat}|against=1' for stat in _ROLL_OFFS.split()).encode()
    + b'"branch":"","memo":{"against":"","dice":"2d10","luck":"","name":"Guess Luck Roll'
    + b' roll","roll":"","stat":"","theirs":"","value":"'
)

OWN_GAMES = (
    b'{"kind":"table","revision":1,"id":"","choices":{"definition":"'
    + r"""{"game":[["","","nearest","1d6 + "]],
"stats":[[""],[""]],"methods":[["In order","dice","3d6"],
["","dice","4d6kh3","yes","1"],["","values","","","","1"],["Points","points","","","","","","1","",
"@level"]],"numbers":[["Level","1","10","1"]],"picks":[["",": +1, "]],"values":[["","max(1, floor(
"]],"tables":[["","\n1: "]],"counters":[["Health",""]],"check":[["1d20 + @stat + @skill + @modifier
",""]],"outcomes":[["","@natural = "],["Success","@total >= @target"],["Failure","else"]],"renamed
""".replace("\n", "")
    .replace('"', '\\"')
    .encode()
    + b'":"},"unlocked":["method"]'
)

# Deflate counts back from the end, so what is put in front leaves older links as they were.
DICTIONARY = OWN_GAMES + FORMAT_2 + FORMAT_1
