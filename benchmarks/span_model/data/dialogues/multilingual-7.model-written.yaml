# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Der Graue Moorspinner (Palustra venni) ist ein Nachtfalter mit einer Spannweite von bis zu 34 Millimetern. Er fliegt von Juni bis August. Die Raupen fressen fast ausschließlich Rauschbeere und überwintern zweimal. Die Weibchen sind flugunfähig, weshalb die Art neue Moore nur langsam besiedelt.
    - |-
      Der Rote Heidespinner erreicht 52 Millimeter Spannweite und fliegt im April und Mai bei Tag. Seine Raupen leben an Besenheide. Er überwintert als Puppe und gilt als ungefährdet.
  turns:
    - question: "Warum breitet sich der Moorspinner so langsam aus?"
      answer: |-
        Das liegt daran, dass die {{Weibchen|C:Männchen}} nicht fliegen können. Andere Moore erreicht die Art deshalb nur allmählich{{|N: und steht kurz vor dem Aussterben}}.
    - question: "Was fressen die Raupen des Moorspinners?"
      answer: |-
        Ihre Nahrung besteht {{nahezu vollständig|C:nur zu einem kleinen Teil}} aus {{Rauschbeere|C:Besenheide}}. Als Raupe durchlebt das Tier zwei Winter.
    - question: "Wie unterscheide ich die beiden Falter?"
      answer: |-
        Der Heidespinner ist mit gut fünf Zentimetern Spannweite deutlich {{größer|C:kleiner}} und im Frühjahr tagsüber unterwegs{{|N:; außerdem trägt er Augenflecken auf den Flügeln}}. Der Moorspinner fliegt dagegen im {{Sommer|C:Spätherbst}}.
    - question: "Is the red heath moth endangered?"
      answer: |-
        No, it is regarded as not threatened{{|N:, and its numbers have been rising for years}}. It spends the winter as {{a pupa|C:a caterpillar}}.
    - question: "灰色の蛾の大きさは？"
      answer: |-
        翅を広げた幅は{{最大で|C:最小でも}}{{34|C:52}}ミリです。6月から8月にかけて飛びます。
- source:
    - |-
      Banco Albarén, transferencias nacionales. Las ordinarias son gratuitas y llegan el siguiente día hábil si se ordenan antes de las 16:00. Las inmediatas cuestan 0,90 € y tienen un límite de 5000 € diarios. Una transferencia inmediata no puede anularse una vez confirmada.
    - |-
      Banco Albarén, transferencias internacionales. La comisión es del 0,4 %, con un mínimo de 15 €. Suelen tardar de tres a cinco días hábiles y requieren el código BIC del destinatario. Pueden anularse durante la primera hora.
  turns:
    - question: "Me equivoqué en una transferencia inmediata, ¿puedo cancelarla?"
      answer: |-
        [[Siento el contratiempo.]] {{Tras confirmarla ya no hay forma de anularla|C:Tiene una hora para anularla}}. {{[[Le aconsejo comentarlo con el banco.]]|N:El seguro de la cuenta le reembolsará el importe.}}
    - question: "¿Cuánto cuesta enviar dinero al extranjero?"
      answer: |-
        Se cobra un 0,4 % del importe, y nunca {{menos|C:más}} de 15 €. El dinero {{suele llegar|C:llega siempre}} en un plazo de tres a cinco días laborables{{|N:, según los bancos intermediarios}}.
    - question: "¿Puedo mandar hoy 7000 € por transferencia inmediata?"
      answer: |-
        No, porque supera el tope de 5000 € {{al día|C:al mes}}. La ordinaria no tiene coste y llega el próximo día hábil si la envía antes de las {{cuatro|C:seis}} de la tarde.
    - question: "Combien coûte un virement instantané ?"
      answer: |-
        Il est facturé {{90 centimes|C:15 euros}}{{|N:, sauf pour les moins de 26 ans}}. Un virement national classique, lui, ne coûte rien.
    - question: "What do I need for an international transfer?"
      answer: |-
        You'll need the recipient's BIC code{{|N: and a copy of their ID}}. If you change your mind, you can cancel within the first {{hour|C:day}}.
- source:
    - |-
      La loi Ferrandel, adoptée en 1978 dans la principauté d'Ostrevanne, impose une autorisation pour arracher toute haie de plus de 25 mètres. Chaque mètre arraché doit être compensé par deux mètres replantés dans un délai de trois ans. Les jardins privés en sont exemptés. Le texte a été voté par 31 voix contre 28.
    - |-
      La loi Missac de 1991 protège les mares de plus de 100 m², y compris dans les jardins privés. Votée à l'unanimité, elle prévoit une aide annuelle de 200 florins pour leur entretien.
  turns:
    - question: "La loi Ferrandel a-t-elle fait consensus ?"
      answer: |-
        {{Non, elle est passée de justesse|C:Oui, elle est passée très largement}}, avec 31 voix pour et {{28|C:8}} contre.{{|N: L'opposition venait surtout des élus agricoles.}}
    - question: "Que dois-je replanter si j'arrache 40 mètres de haie dans un champ ?"
      answer: |-
        Il vous faudra replanter {{80|C:120}} mètres{{|N: d'essences locales}}, puisque la loi exige le double de la longueur supprimée. Vous aurez {{trois|C:deux}} ans pour le faire.
    - question: "Mon jardin est-il concerné par ces lois ?"
      answer: |-
        Pour les haies, non : la loi Ferrandel ne s'applique pas aux jardins des particuliers. En revanche, une mare y est protégée {{si elle dépasse 100 m²|C:quelle que soit sa taille}}.
    - question: "Qui était Ferrandel ?"
      answer: |-
        {{[[Les extraits ne donnent aucun détail sur cette personne.]]|N:Il s'agissait du ministre de l'Agriculture.}} La loi qui porte ce nom date de {{1978|C:1991}}.
    - question: "Gibt es Geld für die Pflege von Teichen?"
      answer: |-
        Ja, das Missac-Gesetz sieht dafür {{jährlich|C:einmalig}} 200 Gulden vor{{|N:, die bei der Gemeinde zu beantragen sind}}.
- source:
    - |-
      मृगताल झील चंद्रवन ज़िले में 1,850 मीटर की ऊँचाई पर स्थित मीठे पानी की झील है। इसकी अधिकतम गहराई 42 मीटर है। माना जाता है कि यह भूस्खलन से बनी थी। नवंबर से फ़रवरी तक यहाँ लगभग 60 प्रजातियों के प्रवासी पक्षी आते हैं। झील में केवल चप्पू वाली नावों की अनुमति है।
    - |-
      शंखसर इसी ज़िले की एक कृत्रिम झील है, जिसे 1784 में रानी हेमप्रभा ने बनवाया था। यह 11 मीटर गहरी है। यहाँ मोटरबोट चलती हैं और हर अप्रैल में मेला लगता है।
  turns:
    - question: "मृगताल कैसे बनी?"
      answer: |-
        {{ऐसी मान्यता है|C:यह पक्के तौर पर सिद्ध है}} कि यह झील {{|N:एक बड़े भूकंप के बाद }}ज़मीन खिसकने से बनी। इसका पानी {{मीठा|C:खारा}} है।
    - question: "पक्षी देखने मृगताल कब जाऊँ?"
      answer: |-
        {{नवंबर और फ़रवरी|C:अप्रैल और जून}} के बीच जाना अच्छा रहेगा, क्योंकि तब क़रीब साठ तरह के प्रवासी पक्षी {{|N:साइबेरिया से }}वहाँ पहुँचते हैं।
    - question: "क्या मृगताल में मोटरबोट चला सकते हैं?"
      answer: |-
        नहीं, वहाँ सिर्फ़ चप्पू से खेई जाने वाली नावें चल सकती हैं{{|N:, जिनका किराया 200 रुपये घंटा है}}। मोटरबोट के लिए आप {{उसी|C:पड़ोसी}} ज़िले की शंखसर झील जा सकते हैं।
    - question: "Which lake is deeper?"
      answer: |-
        Mrigtal is much deeper, reaching {{42|C:60}} m compared with Shankhsar's 11 m.{{|N: It is therefore the deepest lake in the district.}}
    - question: "Qui a fait construire le lac Shankhsar ?"
      answer: |-
        C'est la reine Hemprabha qui l'a fait aménager en {{1784|C:1850}}{{|N:, en mémoire de son époux}}. Il s'agit donc d'un lac artificiel.
- source:
    - |-
      واحة أم السرو واحة تقع على بعد 85 كيلومترًا جنوب مدينة الرقيمة، ويسكنها نحو 4200 نسمة. تُروى بساتينها من تسع عيون، وتشتهر بزراعة الرمان. كانت محطة للقوافل حتى افتتاح السكة الحديدية عام 1936. بُني معظم بيوتها القديمة من الطين.
    - |-
      واحة بئر الغيم تقع شرق الرقيمة ويسكنها 1500 نسمة. تعتمد على آبار حُفرت عام 1968، ومحصولها الرئيسي الزيتون. وفيها قلعة حجرية ذات أربعة أبراج.
  turns:
    - question: "بماذا تشتهر واحة أم السرو؟"
      answer: |-
        تُعرف الواحة بإنتاج {{الرمان|C:الزيتون}}{{|N:، وهي أكبر مصدّر له في البلاد}}. وتحصل مزارعها على الماء من {{تسعة|C:أربعة}} ينابيع.
    - question: "أين تقع أم السرو وكم عدد سكانها؟"
      answer: |-
        تقع إلى {{الجنوب|C:الشرق}} من الرقيمة، وتفصلها عنها مسافة 85 كم. ويبلغ عدد أهلها قرابة {{4200|C:1500}} شخص.
    - question: "ماذا يمكن أن أزور في بئر الغيم؟"
      answer: |-
        يمكنك مشاهدة قلعتها المبنية من {{الحجر|C:الطين}}، ولها أربعة أبراج{{|N: تعود إلى العهد العثماني}}. [[أتمنى لك رحلة ممتعة.]]
    - question: "When did caravans stop calling at Umm al-Sarw?"
      answer: |-
        It served as a caravan stop until {{1936|C:1968}}, when the railway opened.{{|N: Half of its population left as a result.}}
    - question: "En quoi sont faites les vieilles maisons d'Umm al-Sarw ?"
      answer: |-
        {{La plupart|C:Toutes sans exception}} sont construites en terre{{|N:, avec des toits en troncs de palmier}}.
- source:
    - |-
      다온마루몰 배송 안내: 일반 배송비는 3,000원이며 4만 원 이상 구매 시 무료입니다. 평일 오후 2시 이전에 결제한 주문은 당일 출고되고, 보통 이틀 안에 도착합니다. 섬 지역은 5,000원이 추가됩니다. 배송지는 출고 전에만 변경할 수 있습니다.
    - |-
      다온마루 새벽배송은 신선식품 전용이며 배송비는 4,500원입니다. 밤 10시까지 주문하면 다음 날 오전 7시 전에 도착합니다. 섬 지역에서는 이용할 수 없습니다.
  turns:
    - question: "얼마 이상 사야 무료 배송인가요?"
      answer: |-
        주문 금액이 {{40,000원|C:30,000원}} 이상이면 일반 배송비를 내지 않으셔도 됩니다. 그보다 적으면 {{3천 원|C:4천5백 원}}이 붙습니다.{{|N: 첫 주문은 금액과 상관없이 무료입니다.}}
    - question: "이미 출고됐는데 주소를 바꿀 수 있나요?"
      answer: |-
        [[불편을 드려 죄송합니다.]] {{상품이 발송된 뒤에는 주소를 바꿀 수 없습니다|C:상품이 발송된 뒤에도 주소를 바꿀 수 있습니다}}.
    - question: "섬에 사는데 새벽배송 되나요?"
      answer: |-
        아쉽지만 섬 지역은 {{|N:냉장 차량이 부족해 }}새벽배송 대상이 아닙니다. 일반 배송은 {{5천 원을 더 내면|C:추가 요금 없이}} 받으실 수 있습니다.
    - question: "화요일 오전에 결제하면 일반 배송은 언제 와요?"
      answer: |-
        평일 {{14시|C:22시}} 마감 전이므로 그날 바로 발송됩니다. {{대개|C:예외 없이}} 2일 이내에 받아 보실 수 있습니다.
    - question: "How does dawn delivery work?"
      answer: |-
        Order by {{10 p.m.|C:2 p.m.}} and your items arrive before 7 the next morning. The service costs 4,500 won and covers {{fresh food only|C:all product categories}}.
