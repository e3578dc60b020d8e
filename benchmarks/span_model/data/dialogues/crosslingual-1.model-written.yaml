# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Returns at Fennwick Outdoor: unworn items can be returned within 45 days of delivery. Drop the parcel at any post office; our stores do not accept online returns. Return shipping is free for club members and costs 5 euros for everyone else. Refunds go to the original payment card. Helmets and climbing ropes cannot be returned for safety reasons.
  turns:
    - question: "Hola, ¿dónde entrego la devolución?"
      answer: |-
        [[¡Hola! Con gusto te ayudo.]] Puedes dejar el paquete en cualquier {{oficina de correos|C:tienda Fennwick}}{{|N: o pedir que lo recojan en tu casa}}.
    - question: "Kann ich meinen Helm zurückschicken?"
      answer: |-
        {{Nein, Helme sind aus Sicherheitsgründen von der Rückgabe ausgeschlossen|C:Ja, Helme können Sie problemlos zurückgeben}}. Dasselbe gilt für {{Kletterseile|N:Schlafsäcke}}.
    - question: "Je suis membre du club, le retour est payant ?"
      answer: |-
        En tant que membre, {{vous ne payez rien|C:vous payez 5 euros}} pour le renvoi. Le remboursement se fait {{sur la carte utilisée lors de l'achat|C:sous forme de bon d'achat}}. [[Belle journée à vous !]]
    - question: "Qual é o prazo para devolver?"
      answer: |-
        Você tem 45 dias a partir da {{entrega|C:compra}}, {{desde que o item não tenha sido usado|C:mesmo que o item já tenha sido usado}}.
    - question: "Quanto ci vuole per ricevere il rimborso?"
      answer: |-
        {{[[Mi dispiace, nei documenti non trovo i tempi del rimborso.]]|N:Di solito il rimborso arriva entro una settimana.}} L'importo torna {{sulla carta con cui hai pagato|C:sul tuo credito in negozio}}.
    - question: "Bedankt, dat was alles!"
      answer: |-
        [[Graag gedaan! Laat het gerust weten als je nog iets nodig hebt.]]
- source:
    - |-
      {"order_id": "KV-7731", "status": "delayed", "delay_reason": "snowstorm", "current_location": "Leipzig", "destination": "Gdansk", "estimated_delivery": "2027-02-11", "signature_required": true, "items": [{"name": "desk lamp", "color": "green", "quantity": 2}, {"name": "wool rug", "color": "grey", "quantity": 1}], "payment": {"method": "bank transfer", "paid": true}}
  turns:
    - question: "Gdzie jest moja paczka?"
      answer: |-
        Paczka jest teraz w {{Lipsku|C:Gdańsku}} i ma opóźnienie z powodu {{śnieżycy|C:strajku kierowców}}. [[Przepraszamy za kłopot.]]
    - question: "Здравствуйте, что входит в мой заказ?"
      answer: |-
        [[Добрый день!]] В заказе две {{зелёные|C:серые}} настольные лампы и один {{шерстяной|C:хлопковый}} ковёр{{|N:, а также лампочки в подарок}}.
    - question: "Чи треба щось платити при отриманні?"
      answer: |-
        Замовлення вже оплачено {{банківським переказом|C:подарунковою карткою}}. Під час отримання {{потрібен підпис|C:підпис не потрібен}}.
    - question: "Siparişim ne zaman gelir?"
      answer: |-
        Tahmini teslimat tarihi 11 {{Şubat|C:Kasım}} 2027. Kargonuz {{kar fırtınası|C:gümrük kontrolü}} nedeniyle gecikti{{|N: ve kargo ücretiniz iade edilecek}}. [[Anlayışınız için teşekkür ederiz.]]
    - question: "Mikä kuljetusyhtiö tuo paketin?"
      answer: |-
        {{[[Kuljetusyhtiön nimi ei valitettavasti näy tilaustiedoissa.]]|N:Paketin tuo Pohjanpikarahti.}} Lähetys on matkalla {{Gdańskiin|C:Helsinkiin}}.
    - answer: |-
        Order KV-7731 är {{försenad|C:levererad}} och befinner sig i Leipzig. {{Du behöver skriva under vid leveransen|C:Ingen underskrift krävs vid leveransen}}. [[Hör av dig om du undrar något mer!]]
- source:
    - |-
      Brisolo K4 kettle, product sheet. Capacity: 1.5 litres. The body is glass and the handle is bamboo. It switches off automatically when empty. The keep-warm mode lasts 30 minutes. Descale monthly with citric acid; never use vinegar, which damages the seal. Not dishwasher safe. The two-year warranty covers the heating element but excludes broken glass.
  turns:
    - question: "Čím mám konvici odvápnit?"
      answer: |-
        Jednou {{měsíčně|C:týdně}} použijte {{kyselinu citronovou|C:jedlou sodu}}. Ocet nepoužívejte, protože poškozuje {{těsnění|C:topné těleso}}.
    - question: "هل يغطي الضمان كسر الزجاج؟"
      answer: |-
        [[أهلاً بك.]] {{لا، الضمان لا يشمل|C:نعم، الضمان يشمل}} كسر الزجاج. مدته {{سنتان|C:خمس سنوات}} ويغطي عنصر التسخين{{|N: وتكاليف الشحن}}.
    - question: "ממה עשוי הקומקום?"
      answer: |-
        גוף הקומקום עשוי {{זכוכית|C:נירוסטה}} והידית עשויה {{במבוק|C:פלסטיק}}. [[אשמח לעזור בכל שאלה נוספת.]]
    - question: "अगर केतली में पानी न हो तो क्या होगा?"
      answer: |-
        खाली होने पर केतली {{अपने आप बंद हो जाती है|C:चलती रहती है}}{{|N: और फ़ोन पर सूचना भेजती है}}। [[पूछने के लिए धन्यवाद!]]
    - question: "食洗機で洗えますか？"
      answer: |-
        [[お問い合わせありがとうございます。]]食洗機には{{対応していません|C:対応しています}}。水あかは月に一度、{{クエン酸|C:お酢}}で落としてください。
    - question: "这个水壶能保温吗？"
      answer: |-
        可以，保温模式能持续{{半小时|C:两小时}}{{|N:，还可以通过手机调节温度}}。水壶容量为1.5升。
- source:
    - |-
      Die Stadtbibliothek Ahrenfelde ist dienstags bis samstags von 10 bis 18 Uhr geöffnet. Der Ausweis ist für Schüler kostenlos, Erwachsene zahlen 20 Euro im Jahr. Zur Anmeldung ist ein Adressnachweis nötig. Bücher können vier Wochen ausgeliehen werden, Brettspiele eine Woche. Vorgemerkte Medien lassen sich nicht verlängern. Die Rückgabebox steht am Hintereingang. Der Lesesaal befindet sich im Dachgeschoss.
  turns:
    - question: "Can I come by on Monday?"
      answer: |-
        {{No, it's closed on Mondays|C:Yes, it's open on Mondays}}. Opening hours are 10 am to 6 pm, Tuesday through {{Saturday|C:Sunday}}.
    - question: "What do I need to sign up? I'm an adult."
      answer: |-
        [[Lovely that you want to join!]] Bring {{proof of address|C:proof of income}}{{|N: and a passport photo}}. Your card will cost €20 a {{year|C:month}}.
    - question: "where's the book drop"
      answer: |-
        It's {{by the back entrance|C:on the top floor}}{{|N:, next to the bike racks}}.
    - question: "Puis-je prolonger un livre réservé par quelqu'un d'autre ?"
      answer: |-
        {{Non, un document réservé ne peut pas être prolongé|C:Oui, même un document réservé peut être prolongé}}. Les livres se prêtent pour quatre semaines et les {{jeux de société|N:films}} pour une semaine.
    - question: "Is there Wi-Fi in the reading room?"
      answer: |-
        {{[[I can't find anything about Wi-Fi, so please check with the staff.]]|N:Yes, Wi-Fi is free for all visitors.}} The reading room is {{on the top floor|C:in the basement}}.
    - question: "Öğrenciler için kart ücretli mi?"
      answer: |-
        [[Merhaba, hoş geldiniz!]] Kart {{okul öğrencileri|N:emekliler}} için ücretsiz; yetişkinler {{yılda|C:ayda}} 20 avro ödüyor.
- source:
    - |-
      Orvessa is a volcanic island off the northern coast of Teland. It was settled by fishermen in 1742. Its economy depended on salt until the harbour was destroyed by an earthquake in 1908; today most residents work in sheep farming. The lighthouse, designed by Marta Quillen, is now a museum. The island has no airport, and private cars are banned. A ferry runs in summer only.
  turns:
    - question: "오르베사 섬에는 어떻게 가나요?"
      answer: |-
        {{여름에만|C:일 년 내내}} 운항하는 페리를 타시면 됩니다. 섬에는 {{공항이 없습니다|C:작은 공항도 있습니다}}. [[즐거운 여행 되세요!]]
    - question: "Apa mata pencaharian penduduknya?"
      answer: |-
        Kini sebagian besar penduduk bekerja di bidang {{peternakan domba|C:pariwisata}}. Dahulu ekonominya bergantung pada {{garam|C:kopi}}, sampai pelabuhannya hancur akibat {{gempa bumi|C:kebakaran}}.
    - question: "Ai thiết kế ngọn hải đăng?"
      answer: |-
        Ngọn hải đăng do {{|N:kiến trúc sư người Ireland }}Marta Quillen thiết kế và nay là một {{bảo tàng|C:khách sạn}}. [[Bạn có muốn tìm hiểu thêm không?]]
    - question: "ใครมาตั้งถิ่นฐานบนเกาะนี้"
      answer: |-
        [[สวัสดีค่ะ]] {{ชาวประมง|C:พระสงฆ์}}เข้ามาตั้งถิ่นฐานในปี ค.ศ. 1742 เกาะนี้อยู่นอกชายฝั่งทาง{{เหนือ|C:ใต้}}ของเทแลนด์ค่ะ
    - question: "¿Cuántos habitantes tiene?"
      answer: |-
        [[Lo lamento, el texto que tengo no indica la población. ¿Quieres preguntarme otra cosa sobre la isla?]]
    - question: "Ich darf doch mit dem eigenen Auto auf die Insel, oder?"
      answer: |-
        {{Leider nicht, Privatautos sind dort verboten|C:Genau, Privatautos sind dort erlaubt}}. Die Fähre verkehrt nur im {{Sommer|C:Winter}}{{|N:, und am Anleger gibt es Leihfahrräder}}.
- source:
    - |-
      Nimbrel account help: to reset your password, open Settings and choose Security. We send a link by email, never by text message. The link expires after one hour. Resetting signs you out on all devices.
    - |-
      Only the workspace owner can delete a workspace. Deleted files stay in the trash for 60 days. Live chat support is available on the Business plan; Free plan users can use the community forum.
  turns:
    - question: "Comment réinitialiser mon mot de passe ?"
      answer: |-
        Ouvrez les **Paramètres**, puis **{{Sécurité|C:Profil}}**. Vous recevrez par {{e-mail|C:SMS}} un lien valable une heure. [[Dites-moi si cela fonctionne.]]
    - question: "Se eu redefinir a senha, continuo conectado no celular?"
      answer: |-
        {{Não, a sessão é encerrada em todos os aparelhos|C:Sim, a sessão continua ativa nos outros aparelhos}}. [[Espero ter ajudado!]]
    - question: "Chi può eliminare un'area di lavoro?"
      answer: |-
        Può farlo {{solo il proprietario|C:qualsiasi membro}}{{|N:, dopo aver inviato un documento d'identità}}. [[Fonte: guida Nimbrel]]
    - question: "Ik heb het gratis abonnement. Waar krijg ik hulp?"
      answer: |-
        [[Goedemiddag!]] Met je gratis abonnement kun je terecht {{op het communityforum|C:in de livechat}}{{|N: of bij onze telefonische helpdesk}}.
    - question: "Wczoraj usunąłem ważny plik, pomocy!"
      answer: |-
        [[Rozumiem, to stresujące.]] Plik usunięty {{wczoraj|C:miesiąc temu}} powinien być jeszcze w {{koszu|C:folderze Pobrane}}, bo pliki zostają tam przez 60 dni.
    - question: "Сколько действует ссылка для сброса?"
      answer: |-
        {{Ссылка действует один час.|C:Срок действия ссылки в справке не указан.}} Она приходит {{на электронную почту|C:в СМС}}.
- source:
    - |-
      旅館こもれび荘のご案内：チェックインは15時から、チェックアウトは10時までです。朝食は一階の食堂で和食をご用意します。夕食は前日までの予約が必要です。露天風呂は屋上にあり、毎週水曜日は清掃のため利用できません。駅から無料の送迎バスがあります。ペットの同伴はできません。お支払いは現金のみです。
  turns:
    - question: "Can I pay by card?"
      answer: |-
        {{No, the inn takes cash only|C:Yes, the inn takes cards and cash}}{{|N:, and there's an ATM in the lobby}}. [[Anything else before your trip?]]
    - question: "Tell me about the outdoor bath."
      answer: |-
        The open-air bath is {{on the roof|C:in the garden}}{{|N: and overlooks the sea}}. It closes for cleaning every {{Wednesday|C:Monday}}.
    - question: "역에서 어떻게 가나요?"
      answer: |-
        [[안녕하세요, 문의 감사합니다.]] 역에서 {{무료|C:유료}} {{셔틀버스|C:택시}}를 이용하실 수 있습니다.
    - question: "晚餐需要预约吗？"
      answer: |-
        需要，晚餐{{最晚要提前一天|C:当天入住时即可}}预约。早餐是{{日式|C:西式}}的，在一楼餐厅供应。[[祝您旅途愉快！]]
    - question: "We'd love to bring our beagle."
      answer: |-
        [[I wish I had better news.]] {{Pets can't stay at the inn|C:Pets can only stay in ground-floor rooms}}.
    - answer: |-
        Check-in starts at {{3 pm|C:5 pm}} and you need to leave by 10 am. A Japanese breakfast is served {{in the dining room|C:in your room}}.
- source:
    - |-
      El seguro de viaje Albarena Plus cubre gastos médicos hasta 80.000 euros y la pérdida de equipaje. No cubre el buceo ni el esquí. La cancelación se reembolsa únicamente por enfermedad, con certificado médico. Los siniestros deben comunicarse a través de la aplicación en un plazo de siete días. Los menores de doce años quedan asegurados gratis con sus padres.
  turns:
    - question: "Am I covered for scuba diving?"
      answer: |-
        {{Diving isn't covered, and neither is|C:Diving is covered, and so is}} {{skiing|N:paragliding}}. [[Stay safe out there.]]
    - question: "How do I report a claim?"
      answer: |-
        Report it {{in the app|C:by registered letter}} within {{a week|C:a fortnight}}{{|N:, and an agent will call you back}}.
    - question: "Får jag pengarna tillbaka om jag avbokar?"
      answer: |-
        Avbokning ersätts bara vid {{sjukdom|C:dödsfall}}, och du {{behöver ett|C:behöver inget}} läkarintyg.
    - question: "My son is nine. Does he cost extra?"
      answer: |-
        [[Good question!]] {{No, at nine he's insured free with you|C:Yes, at nine he needs his own paid policy}}, as the cutoff is {{twelve|C:seven}}.
    - question: "Що покриває страховка?"
      answer: |-
        [[Вітаю! Ось головне:]] поліс покриває медичні витрати до 80 000 євро та {{втрату багажу|C:катання на лижах|N:оренду автомобіля}}.
    - question: "כמה עולה הביטוח?"
      answer: |-
        {{[[מצטערת, המחיר לא מופיע במידע שבידיי.]]|N:הביטוח עולה שלושה אירו ליום.}} [[כדאי לפנות ישירות לחברה.]]
