# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Die Orlenbach-Talsperre wurde zwischen 1927 und 1931 nach Plänen von Hedwig Rautner errichtet. Ihre 48 Meter hohe Mauer besteht aus Bruchstein. Sie dient vorwiegend der Trinkwasserversorgung von Velmstadt, daneben dem Hochwasserschutz. Baden ist verboten, Angeln mit Erlaubnisschein gestattet.
    - |-
      Die Sellnitz-Talsperre, eine 62 Meter hohe Betonmauer von Kurt Ebeling, ging 1958 in Betrieb. Sie wird zur Stromerzeugung genutzt und besitzt am Nordufer ein Strandbad.
  turns:
    - question: "Wer hat die Orlenbach-Talsperre entworfen?"
      answer: |-
        Der Entwurf stammt von {{Hedwig Rautner|C:Kurt Ebeling}}{{|N:, der ersten Bauingenieurin des Landes}}. Fertig wurde das Bauwerk nach rund {{vier|C:sieben}} Jahren Bauzeit.
    - question: "Wozu braucht man die Orlenbach-Talsperre?"
      answer: |-
        Sie ist {{in erster Linie|C:ausschließlich}} dazu da, {{Velmstadt|N:die 90.000 Einwohner von Velmstadt}} mit {{Trinkwasser|C:Strom}} zu beliefern.
    - question: "Wo kann ich schwimmen gehen?"
      answer: |-
        Dafür eignet sich die Sellnitz-Talsperre, denn dort gibt es an der {{nördlichen|C:südlichen}} Uferseite ein Strandbad. An der Orlenbach-Talsperre darf man {{nicht|C:nur mit Erlaubnisschein}} ins Wasser. [[Viel Spaß beim Ausflug!]]
    - question: "Which of the two dams is taller?"
      answer: |-
        The Sellnitz dam is the taller one, at 62 m against Orlenbach's {{48|C:58}} m. {{|N:That makes it the tallest dam in the region. }}The two also differ in material: Sellnitz is concrete, whereas Orlenbach is built of {{quarried stone|C:rammed earth}}.
    - question: "Peut-on pêcher au barrage d'Orlenbach ?"
      answer: |-
        Oui, {{à condition d'avoir un permis|C:et aucun permis n'est exigé}}. La baignade, en revanche, y est {{interdite|C:seulement déconseillée}}.{{|N: On y prend surtout des truites et des brochets.}}
- source:
    - |-
      La rana de Tolmeda (Hylina tolmedensis) es un anfibio nocturno descrito en 1974 por Amparo Cifrés. Habita en arroyos situados entre 1400 y 2100 metros. Las hembras alcanzan 45 mm y los machos, 36 mm. Su población ha disminuido, posiblemente por la introducción de truchas. Está catalogada como vulnerable.
    - |-
      El sapo de Urbión Bajo, descrito en 1902 por Leandro Osset, vive en charcas de llanura y es diurno. Segrega una toxina irritante y se encuentra en peligro crítico debido al drenaje agrícola.
  turns:
    - question: "¿Por qué hay cada vez menos ranas de Tolmeda?"
      answer: |-
        El descenso {{podría deberse|C:se debe sin ninguna duda}} a {{las truchas introducidas|C:la desecación de terrenos para el cultivo}}{{|N:, que transmiten un hongo letal}}. Hoy la especie se considera vulnerable.
    - question: "¿Cuánto mide esta rana?"
      answer: |-
        Depende del sexo. Las hembras son {{algo mayores|C:algo menores}} y llegan a los 4,5 cm, mientras que los machos se quedan en {{3,6|C:2,6}} cm.
    - question: "¿Dónde y cuándo puedo ver a la rana de Tolmeda?"
      answer: |-
        Vive en {{pequeños cursos de agua|C:charcas}}, a una altitud de entre 1400 y 2100 m. Como está activa {{de noche|C:de día}}, ese es el mejor momento para buscarla{{|N:, sobre todo durante el celo de abril}}.
    - question: "¿Cuántos huevos pone el sapo?"
      answer: |-
        {{[[Los fragmentos no dicen nada sobre su puesta.]]|N:Cada hembra pone unos 3000 huevos.}} Sí indican que produce una sustancia {{irritante|C:inocua}} y que está en peligro crítico.
    - question: "Who first described the Tolmeda frog?"
      answer: |-
        It was described by {{Amparo Cifrés|C:Leandro Osset}} in 1974{{|N: from museum specimens}}. Its scientific name is *Hylina tolmedensis*.
- source:
    - |-
      Hôtel des Trois Aulnes, annulation. Le tarif Souple est annulable sans frais jusqu'à 48 heures avant l'arrivée ; ensuite, la première nuit est facturée. Le petit-déjeuner (17 €) est servi de 7 h à 10 h 30. Les chiens de moins de 10 kg sont admis pour 12 € par nuit.
    - |-
      Résidence des Aulnes, appartements. Le séjour minimum est de trois nuits, annulable jusqu'à 14 jours avant. Une caution de 300 € est demandée. Le parking est gratuit. Les animaux sont refusés.
  turns:
    - question: "J'ai le tarif Souple à l'hôtel. Et si j'annule la veille ?"
      answer: |-
        Vous devrez régler {{une nuit|C:la totalité du séjour}}, car la gratuité prend fin {{deux jours|C:deux semaines}} avant votre arrivée. [[Souhaitez-vous d'autres précisions ?]]
    - question: "Mon teckel de 7 kg peut-il venir à l'hôtel ?"
      answer: |-
        Oui, avec ses {{7|C:9}} kg, il reste sous la limite de 10 kg. Prévoyez un supplément de 12 € {{par nuit|C:pour tout le séjour}}{{|N:, panier et gamelle compris}}.
    - question: "Que faut-il savoir avant de louer un appartement ?"
      answer: |-
        Il faut rester {{au moins|C:au plus}} trois nuits et laisser un dépôt de garantie de 300 €{{|N:, restitué sous huit jours}}. Le stationnement ne vous coûtera rien, mais vous ne pourrez pas amener d'animal.
    - question: "Bis wann gibt es im Hotel Frühstück?"
      answer: |-
        Sie können bis {{halb elf|C:halb zehn}} frühstücken, los geht es um sieben Uhr. Der Preis beträgt {{17|C:12}} Euro{{|N:, Kinder zahlen die Hälfte}}.
    - question: "Is parking free at the hotel?"
      answer: |-
        {{[[The passages don't cover parking at the hotel itself.]]|N:Yes, the hotel has its own free garage.}} Free parking is listed for the Résidence des Aulnes apartments.
- source:
    - |-
      कमलिनी वर्धेकर (1911–1987) एक अभियंता थीं जिनका जन्म सोनवटी में हुआ। उन्होंने 1949 में पैर से चलने वाला 'जलचक्री' पंप बनाया, जो आठ मीटर की गहराई से पानी खींच सकता था। उन्होंने इसका पेटेंट नहीं कराया ताकि कारीगर इसे स्वतंत्र रूप से बना सकें। बाद में उन्होंने कुछ वर्ष अध्यापन किया।
    - |-
      हरिदत्त मेलवानी का जन्म रूपगंज में हुआ। उन्होंने 1963 में पवन-चालित 'वायुधारा' पंप का पेटेंट कराया, जो बीस मीटर तक काम करता था। उन्हें 1970 में कृषिमित्र पुरस्कार मिला।
  turns:
    - question: "जलचक्री पंप कैसे चलता था?"
      answer: |-
        यह पंप {{पैरों की ताक़त|C:हवा की ताक़त}} से चलता था। इससे {{8|C:20}} मीटर नीचे का पानी ऊपर लाया जा सकता था{{|N:, और यह अपने समय का सबसे सस्ता पंप था}}।
    - question: "वर्धेकर ने पेटेंट क्यों नहीं लिया?"
      answer: |-
        {{वे चाहती थीं कि कारीगर बिना रोक-टोक यह पंप बना पाएँ|C:उनके पास आवेदन का शुल्क भरने के पैसे नहीं थे}}। इसी कारण उन्होंने पेटेंट नहीं लिया।{{|N: इस फ़ैसले की प्रेरणा उन्हें अपने पिता से मिली थी।}}
    - question: "कमलिनी वर्धेकर के बारे में बताइए।"
      answer: |-
        वे {{सोनवटी|C:रूपगंज}} में जन्मी इंजीनियर थीं, जिन्होंने 1949 में जलचक्री पंप तैयार किया। आगे चलकर उन्होंने {{कुछ साल|C:कई दशक}} पढ़ाया भी। उनका निधन 1987 में {{|N:लंबी बीमारी के बाद }}हुआ।
    - question: "Who received the Krishimitra award?"
      answer: |-
        The award went to {{Haridatt Melwani|C:Kamalini Vardhekar}} in {{1970|C:1963}}. The passage also mentions a patent on a wind-driven pump called Vayudhara.
    - question: "¿Qué bomba llegaba a más profundidad?"
      answer: |-
        La Vayudhara, que funcionaba hasta los {{veinte|C:treinta}} metros, frente a los ocho de la Jalchakri.{{|N: Por eso acabó desplazándola del mercado.}}
- source:
    - |-
      霧羽鉄道は、1924年に開業した全長31キロの路線で、沢名駅と霧羽温泉駅を結ぶ。当初は木材輸送を主な目的としていたが、1961年に貨物営業を廃止した。駅は12あり、全線が非電化である。冬季は一部の列車が運休する。
    - |-
      月代電鉄は1933年に開業した全長18キロの電化路線である。石灰石の輸送のために建設され、1998年に全線が廃止された。跡地は自転車道になっている。
  turns:
    - question: "霧羽鉄道は何のために造られたのですか？"
      answer: |-
        もともとは主に{{木材|C:石灰石}}を運ぶための路線でした。ただし、{{|N:トラックの普及により、}}貨物の取り扱いは{{1961年|C:1998年}}に終了しています。
    - question: "冬でも霧羽鉄道に乗れますか？"
      answer: |-
        はい、冬も利用できます。ただ、{{運休になる列車もあります|C:運休する列車は一本もありません}}。[[お出かけ前に時刻表をご確認ください。]]
    - question: "月代電鉄は今どうなっていますか？"
      answer: |-
        1998年に{{すべての区間|C:一部の区間だけ}}が廃線となりました。線路の跡は現在、{{|N:県内で最も人気のある}}サイクリングロードとして使われています。
    - question: "霧羽鉄道の規模を教えて。"
      answer: |-
        沢名から霧羽温泉までの**{{31|C:18}}km**を走り、駅の数は12です。{{電化されている区間はありません|C:全区間が電化されています}}。
    - question: "Which railway opened first?"
      answer: |-
        The Kiriha Railway came first, opening in 1924. The Tsukishiro line followed {{nine|C:nineteen}} years later{{|N: under the same owner}}.
- source:
    - |-
      Routapankki: kortin katoaminen. Sulje kadonnut kortti sovelluksessa tai soita sulkupalveluun, joka on auki ympäri vuorokauden. Uusi Arki-kortti maksaa 8 euroa ja saapuu postitse yleensä viidessä arkipäivässä. Tunnusluku pysyy samana. Suljettua korttia ei voi avata uudelleen.
    - |-
      Routapankin Yritys-kortin uusiminen maksaa 20 euroa. Kortti noudetaan konttorista kahden arkipäivän kuluttua, ja siihen tulee uusi tunnusluku. Tilauksen voi tehdä vain yrityksen pääkäyttäjä.
  turns:
    - question: "Paljonko uusi Arki-kortti maksaa ja milloin saan sen?"
      answer: |-
        Uudesta kortista veloitetaan {{kahdeksan|C:kaksikymmentä}} euroa. Posti tuo sen {{tavallisesti|C:aina taatusti}} viiden arkipäivän kuluessa{{|N: kirjattuna kirjeenä}}.
    - question: "Löysin sulkemani kortin. Voinko käyttää sitä?"
      answer: |-
        [[Harmillinen tilanne!]] {{Et voi, sillä sulkemista ei saa peruttua|C:Voit, sillä sulkemisen saa peruttua sovelluksessa}}. Tarvitset {{siis uuden kortin|N:uuden kortin ja uuden tilinumeron}}.
    - question: "Kuka saa tilata uuden Yritys-kortin?"
      answer: |-
        Tilaamiseen on oikeus {{ainoastaan pääkäyttäjällä|C:jokaisella työntekijällä}}. Kortin voi hakea konttorista kahden arkipäivän päästä{{|N: passia näyttämällä}}.
    - question: "Will the PIN change on my replacement Arki card?"
      answer: |-
        {{No, you keep your current PIN|C:Yes, you will be issued a new PIN}}. The card itself {{comes by mail|C:has to be collected from a branch}}, usually within five business days.
    - question: "Можно ли заблокировать карту ночью?"
      answer: |-
        Да, служба блокировки принимает звонки {{круглосуточно|C:до полуночи}}{{|N:, причём бесплатно}}. Кроме того, это можно сделать в приложении.
- source:
    - |-
      Закон о тихих водах был принят в Республике Вельмария в 1996 году. Он запрещает моторные лодки на озёрах площадью менее 40 гектаров. Исключение сделано для спасательных служб. Штраф составляет до 900 крон. По мнению некоторых орнитологов, закон способствовал возвращению гагар.
    - |-
      Закон о береговой полосе 2004 года запрещает строительство ближе 70 метров от моря. Он не распространяется на рыболовецкие артели. Нарушителям грозит штраф до 15 000 крон и снос постройки.
  turns:
    - question: "Что запрещает закон о тихих водах?"
      answer: |-
        Он не позволяет ходить на моторных лодках по озёрам {{меньше|C:больше}} 40 га. Запрет не касается {{спасателей|C:рыболовецких артелей}}{{|N: и научных экспедиций}}.
    - question: "Помог ли этот закон птицам?"
      answer: |-
        Возможно. {{Часть орнитологов считает|C:Все орнитологи считают}}, что он помог вернуться гагарам{{|N:, которые не выносят шума в период гнездования}}.
    - question: "Что будет, если построить дом в 30 метрах от моря?"
      answer: |-
        Это нарушение, поскольку отступать нужно минимум на {{70|C:40}} метров. Дом могут снести, а вас — оштрафовать на сумму {{не более|C:не менее}} 15 тысяч крон.
    - question: "How large is the fine under the Quiet Waters Act?"
      answer: |-
        Offenders can be fined up to {{900|C:15,000}} crowns{{|N:, and the boat may be confiscated}}. The act dates from 1996.
    - question: "Welches Gesetz ist älter?"
      answer: |-
        Älter ist das Gesetz über stille Gewässer von 1996{{|N:, Velmarias erstes Umweltgesetz überhaupt}}. Das Küstenstreifengesetz kam {{acht|C:zwölf}} Jahre später.
