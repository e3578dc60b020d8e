# Model-written. In `a/b` either word may stand for the other, and in `a>b` only b for a. `_` is a space.
# Where a language lacks a key, a language model makes that type.
en:
  months: January February March April May June July August September October November December
  weekdays: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  numbers: two three four five six seven eight nine ten eleven twelve
  bounds: least most than over under before after about around nearly almost to by
  ordinals: first second third fourth fifth sixth seventh
  negation: >-
    is_not/is are_not/are was_not/was were_not/were has_not_been/has_been have_not_been/have_been will_not/will
    cannot/can should_not/should must_not/must could_not/could would_not/would isn't>is wasn't>was aren't>are
    has_never>has never>often with/without
  pronoun: >-
    he/she his>her her>his himself/herself him>them we/you our/your they>we their>our them>us my>your its>our
    his>your her>your
  gender: >-
    man/woman men/women boy/girl boys/girls father/mother son/daughter sons/daughters brother/sister brothers/sisters
    husband/wife king/queen prince/princess uncle/aunt male/female grandfather/grandmother actress>male_actor
    actor>actress waiter>waitress emperor/empress
  tense: >-
    was>will_be were>will_be was>is_going_to_be was>has_yet_to_be has_been>will_be have_been>will_be will_be>was
    will_be>has_been had>will_have
  antonym: >-
    won/lost wins/loses first/last before/after more/less most/least largest/smallest large/small larger/smaller
    high/low highest/lowest higher/lower north/south east/west northern/southern eastern/western
    increased/decreased rose/fell rise/fall opened/closed open/closed began/ended started/stopped begins/ends
    success/failure successful/unsuccessful popular/unpopular famous/unknown old/young oldest/youngest older/younger
    long/short longest/shortest early/late earlier/later bought/sold accepted/rejected approved/rejected
    joined/left created/destroyed built/demolished founded/dissolved formed/disbanded married/divorced alive/dead
    professional/amateur positive/negative best/worst good/bad better/worse hot/cold warm/cold cheap/expensive
    public/private rich/poor strong/weak fast/slow easy/hard always/never above/below inside/outside many/few
    allowed/forbidden legal/illegal possible/impossible capable/incapable able/unable major/minor comedy/tragedy
    fictional/real former/current supports/opposes supported/opposed includes/excludes included/excluded
  # A unit, the unit that it is converted to, and how many of that it holds.
  units:
    - [miles, kilometres, 1.609344]
    - [kilometres, miles, 0.621371]
    - [kilometers, miles, 0.621371]
    - [km, miles, 0.621371]
    - [feet, metres, 0.3048]
    - [metres, feet, 3.28084]
    - [meters, feet, 3.28084]
    - [kilograms, grams, 1000]
    - [kg, grams, 1000]
    - [decades, years, 10]
    - [centuries, years, 100]
    - [years, months, 12]
    - [weeks, days, 7]
    - [days, hours, 24]
    - [hours, minutes, 60]
    - [minutes, seconds, 60]
    - [billion, million, 1000]
de:
  months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
  weekdays: Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag
  numbers: zwei drei vier fünf sechs sieben acht neun zehn elf zwölf
  bounds: als über unter mindestens höchstens bis bis_zu vor nach etwa rund fast ungefähr
  negation: nicht> nie>oft keine/eine keinen/einen kein/ein ohne>mit
  pronoun: er>sie seine/ihre seinen/ihren seiner/ihrer seinem/ihrem wir>sie unsere>eure uns>euch
  gender: >-
    Männer/Frauen Söhne/Töchter Brüder/Schwestern Lehrer/Lehrerinnen der_Mann/die_Frau der_König/die_Königin
    der_Arzt/die_Ärztin der_Sohn/die_Tochter der_Vater/die_Mutter der_Präsident/die_Präsidentin
  tense: wurde>wird wurden>werden war/ist waren/sind hatte/hat
  antonym: >-
    gewann/verlor vor/nach mehr/weniger größte/kleinste größten/kleinsten hohe/niedrige Norden/Süden Osten/Westen
    stieg/sank stiegen/sanken geöffnet/geschlossen begann/endete alte/neue alten/neuen früh/spät kaufte/verkaufte
    billiger/teurer erlaubt/verboten schnell/langsam erste/letzte ersten/letzten immer/nie
  units: [[Meilen, Kilometer, 1.609344], [Kilometer, Meilen, 0.621371], [Meter, Fuß, 3.28084], [Stunden, Minuten, 60]]
fr:
  months: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
  weekdays: lundi mardi mercredi jeudi vendredi samedi dimanche
  numbers: deux trois quatre cinq six sept huit dix onze douze
  bounds: plus_de moins_de près_de moins plus avant après environ presque jusqu'à jusqu'en
  negation: n'est_pas/est ne_sont_pas/sont n'a_pas/a n'ont_pas/ont n'était_pas/était ne_peut_pas/peut sans/avec
  pronoun: il/elle ils/elles notre/votre nos/vos leur>notre leurs>nos
  gender: >-
    hommes/femmes frères/sœurs son_père/sa_mère son_fils/sa_fille son_frère/sa_sœur son_mari/sa_femme le_roi/la_reine
    le_président/la_présidente
  tense: a_été/sera ont_été/seront était>sera
  antonym: >-
    gagné/perdu avant/après plus/moins grand/petit grande/petite nord/sud augmenté/diminué ouvert/fermé tôt/tard
    acheté/vendu premier/dernier première/dernière autorisé/interdit rapidement/lentement toujours/jamais
    accepté/rejeté vieux/nouveau
  units: [[miles, kilomètres, 1.609344], [kilomètres, miles, 0.621371], [mètres, pieds, 3.28084], [heures, minutes, 60]]
sv:
  months: januari februari mars april maj juni juli augusti september oktober november december
  weekdays: måndag tisdag onsdag torsdag fredag lördag söndag
  numbers: två tre fyra fem sex sju åtta nio tio elva tolv
  bounds: än över under minst högst till före efter cirka omkring nästan ungefär
  negation: inte> aldrig>ofta är>är_inte har>har_inte kan>kan_inte måste>får_inte ingen>en utan>med
  pronoun: han/hon hans/hennes honom/henne vi/ni vår/er våra/era deras>våra
  gender: män/kvinnor pojkar/flickor far/mor son/dotter bror/syster kungen/drottningen mannen/kvinnan
  tense: är>var hade/har blev/blir kommer_att_bli>blev öppnades>öppnas
  antonym: >-
    vann/förlorade före/efter mer/mindre fler/färre största/minsta högre/lägre norra/södra östra/västra ökade/minskade
    steg/sjönk öppnade/stängde började/slutade gamla/nya tidigt/sent köpte/sålde billigare/dyrare första/sista
    tillåtet/förbjudet snabbt/långsamt alltid/aldrig
  units: [[kilometer, meter, 1000], [timmar, minuter, 60], [veckor, dagar, 7]]
