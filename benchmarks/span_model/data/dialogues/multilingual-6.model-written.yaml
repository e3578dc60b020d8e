# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Rückgabe bei Möbel Tarnow: Lagerware können Sie innerhalb von 30 Tagen zurückgeben. Paketsendungen sind kostenlos, für die Abholung per Spedition berechnen wir 39 Euro. Maßanfertigungen sind ausgeschlossen. Die Erstattung erfolgt in der Regel binnen zehn Werktagen auf das ursprüngliche Zahlungsmittel.
    - |-
      Tarnow Outlet: Ausstellungsstücke können innerhalb von sieben Tagen ausschließlich in der Filiale zurückgegeben werden. Sie erhalten einen Gutschein, der zwei Jahre gültig ist.
  turns:
    - question: "Wann bekomme ich mein Geld für zurückgeschickte Lagerware?"
      answer: |-
        {{Normalerweise|C:Garantiert}} dauert das höchstens zehn Werktage. Sie bekommen den Betrag {{auf demselben Weg zurück, auf dem Sie bezahlt haben|C:als Gutschein zurück}}.
    - question: "Mein Schrank wurde nach Maß gebaut. Kann ich ihn zurückgeben?"
      answer: |-
        Leider nein, denn individuell gefertigte Möbel nimmt Tarnow nicht zurück{{|N:, weil sie sich nicht weiterverkaufen lassen}}. Die Frist von {{30|C:14}} Tagen bezieht sich auf Lagerware.
    - question: "Was kostet die Rücksendung?"
      answer: |-
        [[Das hängt von der Versandart ab:]]
        - **Paket:** {{gratis|C:7 €}}
        - **Spedition:** 39 €{{|N: inklusive Abbau}}
    - question: "¿Puedo devolver un mueble de exposición del outlet?"
      answer: |-
        Sí, dispone de {{una semana|C:un mes}} y debe llevarlo a la tienda. A cambio recibirá un vale válido durante dos años{{|N:, que también sirve para comprar en línea}}.
    - question: "Can I mail back an outlet display item?"
      answer: |-
        {{No, display pieces have to be returned in the store|C:Yes, display pieces can be mailed back at no charge}}. You have seven days to do so.
- source:
    - |-
      Valdecierzo es un municipio de 2340 habitantes situado a orillas del río Almar Chico. Fue fundado en 1212 por monjes y su economía se basa principalmente en el azafrán. Según la leyenda, su puente de siete arcos se levantó en una sola noche. Las fiestas patronales se celebran el 9 de septiembre.
    - |-
      Torrecierzo, a 14 km de Valdecierzo, cuenta con 5100 habitantes. Nació como fortaleza militar en 1340 y vive de la cerámica. Celebra su feria el 3 de mayo y conserva un castillo de planta octogonal.
  turns:
    - question: "¿De qué vive Valdecierzo?"
      answer: |-
        Su principal fuente de ingresos es {{el azafrán|C:la cerámica}}{{|N:, considerado el mejor de la provincia}}. Es una localidad pequeña, de algo más de {{2300|C:5000}} vecinos.
    - question: "¿Es verdad que el puente se hizo en una noche?"
      answer: |-
        {{Eso es lo que cuenta la leyenda|C:Sí, es un hecho histórico documentado}}{{|N:, que atribuye la obra al diablo}}. El puente tiene {{siete|C:ocho}} arcos.
    - question: "¿Cómo surgieron los dos pueblos?"
      answer: |-
        Valdecierzo lo fundaron unos monjes{{|N: cistercienses}} a comienzos del siglo {{XIII|C:XII}}. Torrecierzo es posterior y tuvo un origen {{militar|C:comercial}}, ya que empezó siendo una fortaleza.
    - question: "Quando è la festa patronale di Valdecierzo?"
      answer: |-
        La festa cade il {{9 settembre|C:3 maggio}}{{|N: e si chiude con una processione sul fiume}}. [[Buon divertimento!]]
    - question: "टोरेसिएर्सो में देखने लायक क्या है?"
      answer: |-
        वहाँ एक {{आठ|C:छह}} कोनों वाला क़िला आज भी मौजूद है{{|N:, जिसमें अब संग्रहालय चलता है}}। इसके अलावा 3 मई को वहाँ मेला लगता है।
- source:
    - |-
      Maëlle Dorvanne (1868-1941) est une compositrice née à Pontivel. Largement autodidacte, elle écrit trois opéras, dont Le Sel et la Cendre (1904), accueilli froidement à sa création puis redécouvert en 1982. Devenue sourde d'une oreille en 1915, elle se consacre ensuite surtout à la musique de chambre.
    - |-
      Son cousin Aristide Dorvanne (1860-1922), né à Kerlouzic, étudie l'orgue au conservatoire. Auteur de cinq symphonies, il reçoit le prix Valcourt en 1899 et dirige l'orchestre de Brémant pendant vingt ans.
  turns:
    - question: "Comment Maëlle Dorvanne s'est-elle formée ?"
      answer: |-
        Elle a appris la musique {{en grande partie par elle-même|C:au conservatoire}}{{|N:, les classes de composition étant alors fermées aux femmes}}. On lui doit {{trois|C:cinq}} opéras.
    - question: "Le Sel et la Cendre a-t-il eu du succès ?"
      answer: |-
        {{Pas à ses débuts : l'accueil a été peu enthousiaste|C:Oui, dès ses débuts : l'accueil a été triomphal}}. L'œuvre est ressortie de l'oubli en 1982, soit bien après la mort de la compositrice{{|N:, grâce à un enregistrement radiophonique}}.
    - question: "Que lui est-il arrivé en 1915 ?"
      answer: |-
        Elle a perdu {{l'usage d'une oreille|C:totalement l'ouïe}}{{|N: à la suite d'une méningite}}. Par la suite, elle a privilégié la musique de chambre.
    - question: "Quel est le lien entre Aristide et Maëlle ?"
      answer: |-
        Ils étaient {{cousins|C:frère et sœur}}. Aristide, de huit ans son aîné, était lui aussi musicien et a passé {{deux|C:trois}} décennies à la tête de l'orchestre de Brémant.
    - question: "Who won the Valcourt prize?"
      answer: |-
        {{Aristide|C:Maëlle}} Dorvanne won it in 1899{{|N: for the Second Symphony}}. [[(Source: passage 2)]]
- source:
    - |-
      नीलधारा बैंक सावधि जमा: न्यूनतम राशि 10,000 रुपये है। एक वर्ष की जमा पर ब्याज 6.8% है और वरिष्ठ नागरिकों को 0.5 प्रतिशत अंक अतिरिक्त मिलता है। समय से पहले निकासी पर ब्याज दर में एक प्रतिशत अंक की कटौती होती है। खाता ऐप या शाखा में खोला जा सकता है।
    - |-
      नीलधारा आवर्ती जमा: मासिक किस्त कम से कम 500 रुपये है और ब्याज 6.1% है। किस्त देर से भरने पर 25 रुपये शुल्क लगता है। यह खाता केवल शाखा में खुलता है।
  turns:
    - question: "एफ़डी कम से कम कितने की होती है?"
      answer: |-
        इसके लिए आपको कम से कम {{दस हज़ार|C:पाँच सौ}} रुपये जमा करने होंगे। साल भर की अवधि पर {{6.8%|C:6.1%}} ब्याज मिलता है{{|N:, जो पूरी तरह कर-मुक्त है}}।
    - question: "मैं वरिष्ठ नागरिक हूँ। एक साल की एफ़डी पर क्या दर मिलेगी?"
      answer: |-
        आपको **{{7.3%|C:7.8%}}** की दर मिलेगी, क्योंकि सामान्य दर में आधा प्रतिशत अंक और जुड़ता है।{{|N: यह किसी भी बैंक की सबसे ऊँची दर है।}}
    - question: "क्या एफ़डी बीच में तोड़ सकते हैं?"
      answer: |-
        जी हाँ, पैसा पहले निकाला जा सकता है, लेकिन {{ब्याज दर एक प्रतिशत अंक घट जाएगी|C:पूरा ब्याज ज़ब्त हो जाएगा}}। [[कुछ और जानना हो तो पूछिए।]]
    - question: "Can I open a recurring deposit in the app?"
      answer: |-
        {{No, that account can only be opened at a branch|C:Yes, either the app or a branch will do}}. Monthly instalments start at ₹500{{|N: and are capped at ₹50,000}}.
    - question: "What if I pay an instalment late?"
      answer: |-
        You'll be charged a late fee of {{₹25|C:₹250}}.{{|N: After three missed payments the account is closed.}}
- source:
    - |-
      青岚锁是钟表匠陆闻笙于1887年发明的一种密码锁，由黄铜制成，有五个转轮，主要用于盐商的货箱。由于造价高昂，总共只生产了约600把，现存23把，其中大部分收藏于澄江屿博物馆。
    - |-
      白鹤锁由铁匠孟守拙于1902年设计，用熟铁打造，需要两把钥匙同时开启。它价格低廉，多用于粮仓，产量超过四万把。
  turns:
    - question: "青岚锁是谁发明的？"
      answer: |-
        它出自{{钟表匠陆闻笙|C:铁匠孟守拙}}之手，问世于1887年{{|N:，是世界上最早的转轮密码锁}}。
    - question: "青岚锁为什么产量那么少？"
      answer: |-
        原因在于{{制作成本太高|C:没有工匠愿意制作}}，所以前后只做了{{六百把左右|C:六千把左右}}。保存至今的有23把，{{多数|C:全部}}在澄江屿博物馆。
    - question: "白鹤锁怎么打开？"
      answer: |-
        必须{{同时使用两把钥匙|C:转动五个转轮}}才能打开。这种锁很便宜，常见于粮仓{{|N:，钥匙分别由仓官和账房保管}}。
    - question: "두 자물쇠는 재료가 어떻게 다른가요?"
      answer: |-
        청람 자물쇠는 {{황동|C:은}}으로, 백학 자물쇠는 연철로 만들었습니다.{{|N: 그래서 백학 자물쇠는 대부분 녹슬어 사라졌습니다.}}
    - question: "What was the Qinglan lock used for?"
      answer: |-
        It mostly secured {{salt merchants' cargo chests|C:granaries}}{{|N: on river barges}}. It was a combination lock with five dials.
- source:
    - |-
      Pousada Maré de Anil: o check-in começa às 15h e o check-out vai até as 11h. A saída tardia, até as 17h, custa R$ 90 e depende de disponibilidade. Crianças de até seis anos não pagam. O traslado do aeroporto deve ser reservado com 24 horas de antecedência e custa R$ 140 por veículo.
    - |-
      Hostel Maré Jovem: check-in a partir das 13h. Aceitamos apenas maiores de 18 anos. O aluguel de toalha custa R$ 10 e as bicicletas são gratuitas para hóspedes.
  turns:
    - question: "Posso sair mais tarde da pousada?"
      answer: |-
        Pode, {{desde que haja disponibilidade|C:e isso é garantido em qualquer data}}. Pagando R$ 90, você fica até as {{cinco|C:três}} da tarde{{|N:, com almoço incluído}}.
    - question: "Minha filha tem 4 anos. Ela paga na pousada?"
      answer: |-
        Não, ela se hospeda de graça, pois a isenção vale até os {{seis|C:dez}} anos.{{|N: O berço também é cortesia.}} [[Boa viagem para vocês!]]
    - question: "Como funciona o traslado?"
      answer: |-
        É preciso agendar {{um dia|C:dois dias}} antes. O valor é de R$ 140 {{pelo carro|C:por passageiro}}.
    - question: "Tenho 17 anos, posso ficar no hostel?"
      answer: |-
        {{Infelizmente não, porque o Maré Jovem só recebe adultos|C:Sim, porque o Maré Jovem recebe menores com autorização}}.
    - question: "¿A qué hora puedo entrar en la posada?"
      answer: |-
        Puede registrarse desde {{las tres|C:la una}} de la tarde{{|N: y dejar antes las maletas en recepción}}. El día de salida hay que dejar la habitación a las once como muy tarde.
