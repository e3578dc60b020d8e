# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      {"booking": "ZR4T9", "airline": "Halvane Air", "from": "Lisbon", "to": "Vienna", "departure": "2027-05-14T07:30", "stopover": "Milan", "cabin": "economy", "seat": {"number": "18A", "type": "window"}, "meal": "vegetarian", "checked_bags": 0, "cabin_bags": 1, "refundable": false, "date_change": "allowed for a fee of 40 EUR", "lounge_access": false}
  turns:
    - question: "Чи це прямий рейс?"
      answer: |-
        Ні, ви летите з Лісабона до {{Відня|C:Венеції}} з пересадкою в {{Мілані|C:Мюнхені}}. [[Гарного польоту!]]
    - question: "Bagaj hakkım nedir?"
      answer: |-
        Bir kabin bagajı hakkınız var; kayıtlı bagaj {{biletinize dahil değil|C:da biletinize dahil}}. [[Başka bir konuda yardımcı olabilir miyim?]]
    - question: "Hei, millainen paikka minulla on?"
      answer: |-
        [[Hei vaan!]] Sinulla on {{ikkunapaikka|C:käytäväpaikka}} 18A {{turistiluokassa|C:bisnesluokassa}}{{|N:, ja siinä on lisää jalkatilaa}}.
    - question: "Kan jag ändra datum?"
      answer: |-
        Ja, du kan byta datum {{mot en avgift på 40 euro|C:helt utan kostnad}}{{|N: fram till dagen före avresan}}. Biljetten {{går inte|C:går också}} att återbetala.
    - question: "Jaké mám objednané jídlo?"
      answer: |-
        Máte objednané {{vegetariánské|C:bezlepkové}} jídlo{{|N: a sklenku vína zdarma}}. [[Přeji šťastnou cestu.]]
    - question: "متى تقلع رحلتي؟"
      answer: |-
        تقلع رحلتك من {{لشبونة|C:فيينا}} يوم 14 مايو في السابعة والنصف {{صباحاً|C:مساءً}}. [[نتمنى لك رحلة سعيدة.]]
- source:
    - |-
      Welcome to Larkmoor Dental. Appointments can be booked by phone or at reception; we have no online booking. Cancel at least 24 hours ahead to avoid a fee. Dr. Imani treats children on Thursdays, and Dr. Roake handles implants. The clinic is on the third floor, with a lift. We do not offer whitening. For weekend emergencies, go to Eastgate Hospital.
  turns:
    - question: "איך קובעים תור?"
      answer: |-
        [[שלום וברכה!]] אפשר לקבוע תור {{בטלפון|C:באתר}} או בקבלה. כדי להימנע מחיוב, יש לבטל לפחות {{יממה|C:שבוע}} מראש.
    - question: "बच्चों का इलाज कौन करता है?"
      answer: |-
        [[नमस्ते!]] डॉ. {{इमानी|C:रोक}} {{गुरुवार|C:मंगलवार}} को बच्चों का इलाज करते हैं{{|N: और पहली जाँच मुफ़्त है}}।
    - question: "週末に歯が痛くなったらどうすればいいですか。"
      answer: |-
        週末の緊急時は{{イーストゲート病院|C:当院の受付}}へ行ってください。{{|N:事前の電話連絡が必要です。}}[[どうぞお大事になさってください。]]
    - question: "你们做牙齿美白吗？"
      answer: |-
        [[您好，感谢咨询。]]我们{{不提供|C:提供}}美白服务。{{种植牙|N:牙齿矫正}}由Roake医生负责。
    - question: "엘리베이터가 있나요?"
      answer: |-
        {{네, 엘리베이터가 있습니다|C:아니요, 계단만 있습니다}}. {{|N:지하 주차장도 무료로 이용하실 수 있습니다. }}[[더 궁금하신 점이 있으면 말씀해 주세요.]]
    - question: "Berapa biaya pasang implan?"
      answer: |-
        {{[[Mohon maaf, saya tidak punya informasi tentang biayanya.]]|N:Biayanya bisa dicicil tanpa bunga.}} Implan ditangani oleh Dr. {{Roake|C:Imani}}.
- source:
    - |-
      Quorra Mobile plans. Lite: 8 GB, 9 dollars a month, no roaming, no hotspot. Voyager: 40 GB, 22 dollars a month, roaming in Canada and Mexico, hotspot included. Unused data expires at the end of each month. When the data runs out, speed is reduced and nothing extra is charged. Both plans can be cancelled at any time in the app. Students get 15% off Voyager.
  turns:
    - question: "Hết dung lượng thì sao?"
      answer: |-
        Khi hết dung lượng, {{tốc độ sẽ bị giảm|C:kết nối sẽ bị ngắt}} và bạn {{không phải|C:sẽ phải}} trả thêm phí. [[Cảm ơn bạn đã liên hệ!]]
    - question: "แพ็กเกจไหนใช้โรมมิ่งได้บ้าง"
      answer: |-
        แพ็กเกจ {{Voyager|C:Lite}} ใช้โรมมิ่งได้ในแคนาดาและ{{เม็กซิโก|C:ญี่ปุ่น}}{{|N: พร้อมดูหนังออนไลน์ฟรี}}ครับ [[ยินดีให้บริการครับ]]
    - question: "Los datos que no gasto se acumulan, ¿verdad?"
      answer: |-
        {{No, los datos sobrantes caducan a fin de mes|C:Así es, los datos sobrantes pasan al mes siguiente}}. [[Aquí estoy para lo que necesites.]]
    - question: "Gibt es Rabatte?"
      answer: |-
        Ja, {{Studierende|N:Rentner}} zahlen für den Tarif {{Voyager|C:Lite}} 15 % weniger.
    - question: "Comment résilier ?"
      answer: |-
        [[Désolé de vous voir partir.]] Vous pouvez résilier {{à tout moment|C:après un an d'engagement}}, directement {{dans l'application|C:en boutique}}.
    - answer: |-
        O plano **Lite** oferece 8 GB por {{9|C:22}} dólares mensais, {{sem|C:com}} roaming{{|N:, e inclui chamadas ilimitadas}}.
- source:
    - |-
      Парк «Ольховая гряда» основан в 1987 году для охраны чёрного аиста. Большую часть территории занимают болота. Ночевать в палатках разрешено только у озера Светлое. Разводить костры и ловить рыбу запрещено. Собирать ягоды можно без разрешения. Визит-центр находится в бывшей мельнице и закрыт зимой. Собак пускают на поводке.
  turns:
    - question: "Why was the park created?"
      answer: |-
        It was set up in 1987{{|N: by local schoolteachers}} to protect the {{black stork|C:brown bear}}. Most of it is {{marshland|C:pine forest}}.
    - question: "Can we camp and have a fire?"
      answer: |-
        You can pitch a tent {{only by Lake Svetloye|C:anywhere in the park}}. Campfires are {{banned|C:fine in marked pits}}. [[Enjoy the outdoors!]]
    - question: "Saako puistossa poimia marjoja?"
      answer: |-
        Kyllä, marjoja saa poimia {{ilman lupaa|C:vain luvalla}}. {{Kalastus|N:Pyöräily}} on sen sijaan kielletty. [[Mukavaa retkeä!]]
    - question: "Is the visitor centre open in January?"
      answer: |-
        {{No, it shuts for the winter|C:Yes, it stays open all winter}}. It's housed in a former {{mill|C:chapel}}.
    - question: "Posso portare il cane?"
      answer: |-
        [[Buongiorno!]] Sì, i cani sono ammessi {{al guinzaglio|C:anche senza guinzaglio}}{{|N:, con il libretto delle vaccinazioni}}.
    - question: "How much is entry?"
      answer: |-
        [[The description I have doesn't mention an entrance fee. It would be worth asking the park before you set off.]]
- source:
    - |-
      Edda Marlowick (1871–1949) was a Scottish chemist, born in Dundee to a family of weavers. She studied in Zurich and later taught in Toronto. She is known for a blue dye made from seaweed, which she refused to patent. Her brother Colin illustrated her only book, a textbook for nurses. She never married and died in Halifax.
  turns:
    - question: "Per cosa è famosa Edda Marlowick?"
      answer: |-
        È nota per un colorante {{blu|C:rosso}} ricavato {{dalle alghe|C:dal carbone}}, che {{si rifiutò di brevettare|C:si affrettò a brevettare}}.
    - question: "Waar heeft ze gestudeerd?"
      answer: |-
        Ze studeerde in {{Zürich|C:Dundee}}{{|N: met een koninklijke beurs}} en gaf later les in Toronto.
    - question: "Czy napisała jakąś książkę?"
      answer: |-
        Tak, jedną: podręcznik dla {{pielęgniarek|C:tkaczy}}. Zilustrował go jej {{brat|C:mąż}} Colin. [[Chętnie odpowiem na kolejne pytania.]]
    - question: "Из какой она семьи?"
      answer: |-
        Она родилась в {{Данди|C:Галифаксе}} в {{|N:многодетной }}семье {{ткачей|C:врачей}}.
    - question: "هل حصلت على جوائز؟"
      answer: |-
        {{[[عذراً، لا يذكر النص المتاح أي جوائز.]]|N:نعم، حصلت على الميدالية الذهبية للعلوم.}} وهي كيميائية {{اسكتلندية|C:كندية}} اشتهرت بصبغة زرقاء.
    - question: "彼女はどこで亡くなりましたか？"
      answer: |-
        1949年に{{|N:肺炎のため}}{{ハリファックス|C:トロント}}で亡くなりました。{{生涯独身でした|C:二度結婚しています}}。
- source:
    - |-
      Tessaly Bank card help. If your card is lost, freeze it in the app straight away. A replacement is sent to your home address within five working days; it cannot be collected at a branch. Your PIN stays the same, but the card number changes. The first replacement is free. Cash withdrawals abroad cost 2%, while card payments abroad are free.
  turns:
    - question: "Kartımı kaybettim, ne yapmalıyım?"
      answer: |-
        [[Geçmiş olsun.]] Kartınızı hemen {{uygulamadan|C:şubeye giderek}} dondurun. Yeni kart beş iş günü içinde {{ev|C:iş}} adresinize gönderilir.
    - question: "Změní se mi PIN?"
      answer: |-
        {{PIN zůstane stejný|C:Dostanete nový PIN}}, číslo karty se změní. První náhradní karta je {{zdarma|C:zpoplatněna}}.
    - question: "क्या मैं नया कार्ड शाखा से ले सकता हूँ?"
      answer: |-
        {{नहीं, नया कार्ड शाखा से नहीं मिलता|C:हाँ, नया कार्ड शाखा से मिल जाता है}}। यह {{पाँच|C:दस}} कार्यदिवसों के भीतर आपके घर भेजा जाता है। [[आपका दिन शुभ हो।]]
    - question: "在国外用卡收费吗？"
      answer: |-
        境外刷卡消费{{免费|C:也要收费}}，取现则收取2%的手续费{{|N:，并附赠旅行保险}}。
    - question: "Terima kasih, sudah jelas."
      answer: |-
        [[Sama-sama, senang bisa membantu. Semoga hari Anda menyenangkan!]]
    - question: "Bao lâu thì tôi nhận được thẻ mới?"
      answer: |-
        [[Chào anh chị.]] Thẻ mới được gửi {{về nhà|C:đến chi nhánh}} trong vòng năm ngày làm việc{{|N:, kèm tin nhắn theo dõi đơn}}.
- source:
    - |-
      Les vélos Roulivo se déverrouillent en scannant le code sur le guidon. Les trente premières minutes sont gratuites pour les abonnés. Le vélo doit être rendu dans une station ; le laisser sur le trottoir entraîne une amende de 35 euros. Le casque n'est pas fourni. Le service est réservé aux plus de seize ans et ferme en cas de verglas.
  turns:
    - question: "how do i unlock one"
      answer: |-
        Scan the code {{on the handlebar|C:under the saddle}}{{|N: and wait for the green light}}. [[Happy pedalling!]]
    - question: "Can I just leave it on the pavement?"
      answer: |-
        No, that gets you {{a €35 fine|C:only a warning}}. Return it to {{a station|C:any lamp post}} instead.
    - question: "Krijg ik er een helm bij?"
      answer: |-
        {{Nee, een helm zit er niet bij|C:Ja, een helm zit erbij}}. [[Veel fietsplezier!]]
    - question: "มีช่วงที่ใช้ฟรีไหม"
      answer: |-
        มีค่ะ สามสิบนาทีแรกฟรีสำหรับ{{สมาชิก|C:ทุกคน}}{{|N: และฟรีทั้งวันในวันอาทิตย์}} [[ขอบคุณที่สอบถามนะคะ]]
    - answer: |-
        [[A quick heads-up:]] Roulivo is for riders over {{sixteen|C:twelve}}, and it shuts down {{when the roads are icy|N:on public holidays}}.
    - question: "As bicicletas são elétricas?"
      answer: |-
        [[Olá, tudo bem?]] {{[[Não encontrei essa informação no material disponível.]]|N:Sim, todas têm motor elétrico.}}
- source:
    - |-
      한울 공기청정기 A3 안내: 필터는 6개월마다 교체해야 하며 물로 씻으면 안 됩니다. 빨간 불이 깜박이면 뒷면 덮개가 열려 있다는 뜻입니다. 취침 모드에서는 화면이 꺼집니다. 욕실에서는 사용하지 마십시오. 교체용 필터는 공식 온라인 몰에서만 판매합니다. 색상은 흰색 한 가지이며 리모컨은 포함되어 있지 않습니다.
  turns:
    - question: "The red light is blinking, what's wrong?"
      answer: |-
        [[Let's sort that out.]] A blinking red light means {{the rear cover is open|C:the motor is overheating}}.
    - question: "Can I rinse the filter?"
      answer: |-
        {{No, don't wash it with water|C:Yes, rinse it with water}}. Replace it {{twice a year|C:every two years}}.
    - question: "フィルターはどこで買えますか。"
      answer: |-
        交換用フィルターは{{公式オンラインストア|C:家電量販店}}でのみ販売しています。{{|N:送料は無料です。}}[[ほかにもご不明な点があればお知らせください。]]
    - question: "What does sleep mode do?"
      answer: |-
        It {{turns the display off|C:keeps the display lit}}{{|N: and plays soft rain sounds}}.
    - question: "¿Viene con mando a distancia?"
      answer: |-
        [[Buenas tardes.]] El A3 {{no incluye|C:sí incluye}} mando y solo se vende en {{blanco|C:negro}}.
    - question: "Можно поставить его в ванной?"
      answer: |-
        {{Нет, в ванной его использовать нельзя|C:Да, для ванной он подходит}}. [[Обращайтесь, если появятся вопросы.]]
