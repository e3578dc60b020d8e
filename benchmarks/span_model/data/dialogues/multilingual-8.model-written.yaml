# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Ottilie Brennwald (1879–1952) war eine Kartografin aus Lauterfingen. Zwischen 1908 und 1913 vermaß sie gemeinsam mit ihrem Bruder Emil das Karwitzgebirge. Ihr Atlas erschien 1919 unter einem Pseudonym. Eine Professur lehnte sie 1926 ab. Ein Teil ihres Nachlasses ging 1961 bei einem Brand verloren.
    - |-
      Ferdinand Achleiter (1871–1940) aus Obermurg kartierte im Auftrag der Marine die Sundinseln. Er wurde 1921 Professor in Teschenau. Sein Nachlass ist vollständig im dortigen Stadtarchiv erhalten.
  turns:
    - question: "War Ottilie Brennwald Professorin?"
      answer: |-
        Ihr wurde zwar eine Professur angeboten, doch sie {{schlug sie 1926 aus|C:trat sie erst 1926 an}}{{|N:, um ihre kranke Mutter zu pflegen}}. Achleiter dagegen wurde 1921 Professor in {{Teschenau|C:Obermurg}}.
    - question: "Welches Gebiet hat sie vermessen?"
      answer: |-
        Sie erfasste {{das Karwitzgebirge|C:die Sundinseln}}, und zwar {{zusammen mit ihrem Bruder|C:zusammen mit ihrem Ehemann}} Emil. Die Arbeiten dauerten von 1908 bis 1913.
    - question: "Gibt es Brennwalds Unterlagen noch?"
      answer: |-
        Ein Feuer {{|N:in der Universitätsbibliothek }}vernichtete 1961 {{einen Teil davon|C:den gesamten Bestand}}. [[Wo heute noch etwas aufbewahrt wird, geht aus dem Text nicht hervor.]]
    - question: "Wann kam ihr Atlas heraus?"
      answer: |-
        Er wurde {{1919|C:1921}} veröffentlicht, allerdings nicht unter ihrem richtigen Namen.{{|N: Er gilt bis heute als das genaueste Kartenwerk seiner Zeit.}}
    - question: "Per chi lavorava Achleiter?"
      answer: |-
        Realizzò le carte delle isole Sund per conto {{della marina|C:delle ferrovie}}. I suoi documenti sono conservati {{per intero|C:solo in parte}} nell'archivio comunale di Teschenau.
- source:
    - |-
      El nieblómetro de Arzúe es un aparato ideado en 1956 por la física Inés Arzúe para medir el agua contenida en la niebla. Consta de una malla de nailon de medio metro cuadrado y un depósito graduado. No necesita electricidad, pero pierde precisión con vientos superiores a 40 km/h. Aún se usa en algunas estaciones de montaña.
    - |-
      El rociógrafo de Belmar, patentado en 1971 por Tomás Belmar, registra el rocío mediante una placa de vidrio. Funciona con pilas y dejó de fabricarse en 1994.
  turns:
    - question: "¿Para qué sirve el nieblómetro?"
      answer: |-
        Permite saber {{cuánta agua lleva la niebla|C:cuánto rocío se deposita}}. Para ello utiliza una red de {{nailon|C:acero}} y un recipiente con escala{{|N: que se vacía cada doce horas}}.
    - question: "¿Tiene algún inconveniente el aparato de Arzúe?"
      answer: |-
        Sí: cuando el viento pasa de 40 km/h, {{sus mediciones son menos exactas|C:deja de medir por completo}}. A su favor, {{funciona sin corriente eléctrica|C:funciona con simples pilas}}.
    - question: "¿Se sigue utilizando?"
      answer: |-
        Sí, el nieblómetro continúa en servicio en {{ciertas|C:todas las}} estaciones de montaña{{|N: de los Andes}}. El rociógrafo, por su parte, no se produce desde 1994.
    - question: "Quem inventou o rociógrafo?"
      answer: |-
        O aparelho foi patenteado por {{Tomás Belmar|C:Inés Arzúe}} em 1971{{|N:, após dez anos de testes}}. Ele usa uma placa de vidro para registrar o orvalho.
    - question: "How big is the mesh?"
      answer: |-
        The mesh measures {{0.5|C:1.5}} square metres{{|N:, which has since become the international standard}}.
- source:
    - |-
      Cycles Vernhac, garantie des vélos neufs. Le cadre est garanti dix ans et la batterie deux ans. Les pneus et les plaquettes ne sont pas couverts. La première révision est offerte dans les six mois suivant l'achat, sur rendez-vous. La garantie est réservée au premier propriétaire, sur présentation de la facture.
    - |-
      Vernhac Seconde Vie : nos vélos reconditionnés sont garantis douze mois, batterie six mois. La révision coûte 45 €. Cette garantie est transmissible en cas de revente.
  turns:
    - question: "Combien de temps la batterie d'un vélo neuf est-elle garantie ?"
      answer: |-
        Elle est couverte pendant {{24 mois|C:six mois}}{{|N: ou 500 cycles de charge}}. Le cadre bénéficie d'une protection plus longue, de dix ans.
    - question: "Si je revends mon vélo acheté neuf, la garantie suit-elle ?"
      answer: |-
        {{Non, seul l'acheteur d'origine en profite|C:Oui, le nouvel acheteur en profite aussi}}. Pour les modèles reconditionnés, la garantie peut être cédée{{|N: moyennant 20 € de frais}}.
    - question: "J'ai acheté mon vélo neuf il y a quatre mois. La révision est payante ?"
      answer: |-
        S'il s'agit de la première, elle est {{gratuite|C:facturée 45 €}}, car vous êtes encore dans le délai de six mois. {{Pensez à réserver un créneau|C:Vous pouvez passer sans rendez-vous}}. [[Bonne route !]]
    - question: "Are tyres covered on a new bike?"
      answer: |-
        No, tyres are excluded from the warranty, and so are {{brake pads|N:brake pads, chains and cables}}. For claims on covered parts you need to show {{your invoice|N:your invoice and service booklet}}.
    - question: "पुराने, मरम्मत किए गए साइकिलों पर कितनी गारंटी है?"
      answer: |-
        इन पर {{एक साल|C:दस साल}} की गारंटी मिलती है, जबकि बैटरी की गारंटी {{छह महीने|C:दो साल}} की है।
- source:
    - |-
      Vilhelmiina Rautaselkä (1902–1979) oli Korpilammella syntynyt kasvinjalostaja. Hän kehitti vuonna 1938 Halla-ohran, joka tuleentuu noin 75 päivässä ja kestää lievää pakkasta. Lajiketta viljeltiin etenkin pohjoisessa 1960-luvulle asti. Rautaselkä johti Jänkälän koeasemaa 22 vuotta.
    - |-
      Eemeli Suvantola (1895–1966) jalosti Kajo-rukiin, joka tuli myyntiin vuonna 1947. Lajike tunnetaan lujasta korrestaan, ja sitä viljellään yhä etelärannikolla. Suvantola toimi myös kansanedustajana.
  turns:
    - question: "Mikä Halla-ohrassa oli erityistä?"
      answer: |-
        Se kypsyy suunnilleen {{75|C:95}} vuorokaudessa ja sietää {{heikkoa|C:ankaraakin}} pakkasta.{{|N: Se oli aikansa satoisin ohralajike.}}
    - question: "Kuka Rautaselkä oli?"
      answer: |-
        Hän oli kasvinjalostaja, joka loi {{Halla-ohran|C:Kajo-rukiin}}. Lisäksi hän oli yli kahden vuosikymmenen ajan {{Jänkälän koeaseman johtaja|C:Korpilammen koeaseman johtaja}}{{|N: ja opetti yliopistossa}}.
    - question: "Viljelläänkö Kajo-ruista vielä?"
      answer: |-
        Kyllä, sitä kasvatetaan edelleen {{etelän rannikkoseudulla|C:pohjoisen tunturiseudulla}}. Sen vahvuus on tukeva korsi{{|N: ja hyvä taudinkestävyys}}.
    - question: "Kumpi lajike on vanhempi?"
      answer: |-
        Halla-ohra kehitettiin jo vuonna 1938, kun taas Kajo-ruis tuli markkinoille {{yhdeksän|C:viisitoista}} vuotta myöhemmin{{|N: sodan viivästyttämänä}}.
    - question: "Was either of them in politics?"
      answer: |-
        Yes, {{Eemeli Suvantola|C:Vilhelmiina Rautaselkä}} served as a member of parliament{{|N: for two terms}} in addition to breeding crops.
- source:
    - |-
      L'abbazia di San Verano in Colle fu fondata nel 1094 dalla contessa Aldrada. Danneggiata da un terremoto nel 1703, venne in parte ricostruita in stile barocco. Gli affreschi della cripta sono attribuiti a Nuccio da Serralta. La biblioteca conserva 310 manoscritti. Si visita dal martedì alla domenica.
    - |-
      L'eremo di Santa Fiorenza, sorto nel 1260 per volere del vescovo Ubaldo, fu distrutto da un incendio nel 1811. Ne resta solo il campanile, alto 27 metri e raggiungibile unicamente a piedi.
  turns:
    - question: "Chi ha dipinto gli affreschi della cripta?"
      answer: |-
        {{Si ritiene che siano opera|C:È certo che sono opera}} di Nuccio da Serralta{{|N:, allievo di Giotto}}.
    - question: "Perché l'abbazia ha parti barocche?"
      answer: |-
        Perché nel 1703 fu colpita da {{un sisma|C:un incendio}} e in seguito venne rifatta {{parzialmente|C:da cima a fondo}} in quello stile. La fondazione è molto più antica e risale alla fine dell'XI secolo.
    - question: "Posso visitare l'abbazia di lunedì?"
      answer: |-
        No, il lunedì è l'unico giorno senza visite. Può andarci in tutti gli altri, {{domenica compresa|C:tranne la domenica}}{{|N:, dalle 9 alle 17}}.
    - question: "Was ist von der Einsiedelei noch übrig?"
      answer: |-
        Nach dem Brand von 1811 steht nur noch der {{27|C:31}} Meter hohe Glockenturm. Man kommt {{ausschließlich zu Fuß|C:auch mit dem Auto}} dorthin.
    - question: "Who founded the abbey?"
      answer: |-
        {{Countess Aldrada|C:Bishop Ubaldo}} founded it in 1094. Today its library holds 310 manuscripts{{|N:, the richest collection in the region}}.
- source:
    - |-
      旅館ほたる坂のご案内：大浴場は15時から24時までと、朝6時から9時までご利用いただけます。貸切風呂は45分2,200円で、当日フロントでの予約制です。夕食のアレルギー対応は3日前までにご連絡ください。駅からの送迎は無料です。
    - |-
      別館ほたるテラスは素泊まり専用です。シャワーは24時間使えます。本館の大浴場は1回800円で利用できます。送迎はありません。
  turns:
    - question: "貸切風呂は予約できますか？"
      answer: |-
        はい、{{ご利用当日にフロントで|C:3日前までに電話で}}お申し込みいただけます。料金は45分間で{{2,200円|C:800円}}です{{|N:（タオル代込み）}}。
    - question: "卵アレルギーがあります。本館の夕食は大丈夫？"
      answer: |-
        [[お知らせいただきありがとうございます。]]アレルギーへの対応をご希望の場合は、{{3日前|C:前日}}までに宿へお伝えください。{{|N:専用の厨房で調理しています。}}
    - question: "別館に泊まっても大浴場に入れますか？"
      answer: |-
        入れます。ただし、{{入浴のたびに|C:滞在中何度入っても合計で}}800円かかります。別館のシャワーなら時間を問わず使えます。
    - question: "早上可以泡大浴场吗？"
      answer: |-
        可以，早上的开放时间是六点到{{九点|C:十点}}。下午三点起会再次开放，一直到午夜{{|N:，男女浴场每天轮换}}。
    - question: "Is there a shuttle from the station?"
      answer: |-
        Yes, the main inn offers one free of charge{{|N: every half hour}}. The Hotaru Terrace annex {{has no shuttle service|C:offers the same service}}.
