# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      {"listing": "Cedar Court 4B", "bedrooms": 2, "monthly_rent_eur": 980, "included": ["water", "heating"], "not_included": ["electricity", "internet"], "furnished": false, "balcony": {"faces": "south", "view": "river"}, "pets": "cats only", "parking": null, "available_from": "2027-09-01", "deposit": "two months of rent", "viewings": "Saturday mornings", "agent": "Noor Haldane"}
  turns:
    - question: "월세에 뭐가 포함되나요?"
      answer: |-
        월세 980유로에 수도와 {{난방|C:전기}} 요금이 포함됩니다. 인터넷은 {{별도입니다|C:무료입니다}}. [[도움이 되셨길 바랍니다.]]
    - question: "אפשר לגור שם עם כלב?"
      answer: |-
        {{לא, מותר להחזיק רק חתולים|C:כן, מותר להחזיק כלבים וחתולים}}{{|N:, בתוספת תשלום חודשי}}. [[בהצלחה בחיפוש!]]
    - question: "Finns det balkong?"
      answer: |-
        [[Hejsan!]] Ja, balkongen vetter mot {{söder|C:norr}} och har utsikt över {{floden|C:parken}}{{|N:, och den är inglasad}}.
    - question: "Milloin asuntoa pääsee katsomaan?"
      answer: |-
        Näytöt ovat {{lauantaiaamuisin|C:sunnuntai-iltaisin}}, ja välittäjä on Noor Haldane. Asunto vapautuu {{syyskuun|C:tammikuun}} alussa.
    - question: "ห้องมีเฟอร์นิเจอร์ไหม"
      answer: |-
        ห้องนี้{{ไม่มีเฟอร์นิเจอร์|C:มีเฟอร์นิเจอร์ครบ}} มีสองห้องนอน และต้องวางมัดจำเท่ากับค่าเช่า{{สอง|C:สาม}}เดือนครับ
    - question: "Czy jest miejsce parkingowe?"
      answer: |-
        [[Dzień dobry!]] {{[[Ogłoszenie nie podaje informacji o parkingu.]]|N:Tak, jest miejsce w garażu podziemnym.}} [[Najlepiej zapytać agenta.]]
- source:
    - |-
      Veldane Systems staff handbook. Employees may work from home on Mondays and Fridays. Working from abroad requires written approval from Human Resources. Leave requests go to your team lead. A doctor's note is needed from the fourth day of illness. The company reimburses train tickets but not taxis. Receipts must be uploaded to the expense portal by the end of the month.
  turns:
    - question: "Wann darf ich ins Homeoffice?"
      answer: |-
        [[Guten Morgen!]] Du kannst montags und {{freitags|C:mittwochs}} von zu Hause arbeiten{{|N:, sobald deine Probezeit vorbei ist}}.
    - question: "هل يمكنني العمل من خارج البلاد؟"
      answer: |-
        نعم، بشرط الحصول على موافقة {{خطية|C:شفهية}} من {{قسم الموارد البشرية|C:قائد فريقك}}. [[يسعدني الرد على أي استفسار آخر.]]
    - question: "Apakah ongkos taksi diganti?"
      answer: |-
        Ongkos taksi {{tidak|C:juga}} diganti. Perusahaan mengganti tiket {{kereta|N:pesawat}}, dan kuitansinya harus diunggah paling lambat akhir {{bulan|C:tahun}}.
    - question: "Кому надсилати запит на відпустку?"
      answer: |-
        Запит надсилайте {{керівникові своєї команди|C:до відділу кадрів}}{{|N: щонайменше за два тижні}}. [[Приємного відпочинку!]]
    - question: "मैं दो दिन से बीमार हूँ, क्या डॉक्टर का नोट चाहिए?"
      answer: |-
        [[जल्दी ठीक हो जाइए।]] {{दो दिन के लिए नोट ज़रूरी नहीं है|C:दो दिन के लिए भी नोट ज़रूरी है}}। इसकी ज़रूरत बीमारी के {{चौथे|C:सातवें}} दिन से होती है।
    - question: "Kolik mám dní dovolené?"
      answer: |-
        [[Omlouvám se, počet dní dovolené v dostupném textu uveden není. Zkuste se prosím zeptat na personálním oddělení.]]
- source:
    - |-
      The ashcrest finch is a small songbird of the Dorvan mountains. Males have a yellow throat, while females are plain brown. It feeds mainly on pine seeds and nests in rock crevices. Only the female incubates the eggs. The species does not migrate. Its numbers have fallen because of logging, and it has been protected since 1994.
  turns:
    - question: "这种鸟吃什么？"
      answer: |-
        它主要吃{{松子|C:昆虫}}，在{{岩石缝隙|C:树洞}}里筑巢。[[还想了解别的吗？]]
    - question: "Làm sao phân biệt chim trống và chim mái?"
      answer: |-
        Chim trống có cổ họng màu {{vàng|C:đỏ}}{{|N: và đuôi dài hơn}}, còn chim mái toàn thân màu {{nâu|C:trắng}}.
    - question: "Où migre-t-il en hiver ?"
      answer: |-
        {{Cet oiseau ne migre pas|C:Cet oiseau migre vers la côte}}. Il vit dans les {{montagnes|C:marais}} de Dorvan.
    - question: "Sayıları neden azaldı?"
      answer: |-
        Sayıları {{ağaç kesimi|C:avcılık}} yüzünden azaldı. Tür 1994'ten beri koruma altında{{|N: ve hayvanat bahçelerinde üretiliyor}}.
    - question: "Quem choca os ovos?"
      answer: |-
        [[Ótima pergunta!]] {{Só a fêmea choca|C:O macho e a fêmea chocam}} os ovos{{|N:, durante cerca de duas semanas}}.
    - answer: |-
        ドルヴァン山地にすむ{{小型の鳴き鳥|C:大型の猛禽}}です。{{森林伐採|C:水質汚染}}で数が減っており、1994年から保護されています。[[ご参考になれば幸いです。]]
- source:
    - |-
      {"ticket": 5582, "device": "washing machine", "fault": "leaking door seal", "status": "waiting for part", "technician": "Osk Brandvold", "visit": {"day": "Tuesday", "window": "afternoon", "location": "customer's home"}, "covered_by_warranty": true, "cost_to_customer": 0, "loan_device": false, "notes": "Do not run the machine before the repair. The technician will phone before arriving."}
  turns:
    - question: "¿Cuándo viene el técnico?"
      answer: |-
        Osk Brandvold irá a tu casa el {{martes|C:jueves}} por la {{tarde|C:mañana}} y {{te llamará|C:te enviará un correo}} antes de llegar.
    - question: "Devo pagare qualcosa?"
      answer: |-
        {{No, la riparazione è in garanzia|C:Sì, la riparazione è fuori garanzia}}{{|N: e riceverai anche un buono sconto}}. [[Grazie per la pazienza e buona serata.]]
    - question: "Mag ik intussen nog wassen?"
      answer: |-
        [[Wat vervelend voor u.]] {{Gebruik de machine niet tot de reparatie|C:U kunt de machine gewoon gebruiken tot de reparatie}}. U krijgt {{geen|C:wel een}} leenapparaat.
    - question: "Что с моей заявкой?"
      answer: |-
        По заявке 5582 мы {{ждём запчасть|C:уже закончили ремонт}}{{|N: со склада в Польше}}. Неисправность: протекает {{уплотнитель дверцы|C:сливной шланг}}.
    - question: "수리할 때 제품을 가져가야 하나요?"
      answer: |-
        [[불편을 드려 죄송합니다.]] {{아니요, 기사가 댁으로 방문합니다|C:네, 서비스 센터로 가져오셔야 합니다}}. 일정은 {{화요일|C:금요일}} 오후입니다.
    - question: "מה מספר הטלפון של הטכנאי?"
      answer: |-
        [[לצערי המספר שלו לא רשום אצלי.]] הטכנאי {{יתקשר אליך לפני שיגיע|C:יגיע בלי להתקשר}}.
- source:
    - |-
      Pellam Science Museum: entry is free on the first Sunday of each month. The planetarium needs a separate ticket, sold only at the front desk. Photography is allowed without flash. Large bags must be left in the basement lockers. Audio guides are available in French and Korean. Wheelchairs can be borrowed at no charge. The cafe is closed for renovation until April.
  turns:
    - question: "Får man fotografera?"
      answer: |-
        Ja, så länge du inte använder {{blixt|N:stativ}}. Stora väskor lämnas i skåpen {{i källaren|C:på taket}}. [[Varmt välkommen!]]
    - question: "Onko kahvila auki?"
      answer: |-
        Kahvila on suljettu {{remontin|C:henkilöstöpulan}} vuoksi {{huhtikuuhun|C:elokuuhun}} asti{{|N:, mutta aulassa on kahviautomaatti}}. [[Pahoittelut vaivasta.]]
    - question: "Kde koupím lístek do planetária?"
      answer: |-
        [[Dobrý den, rád poradím.]] Do planetária potřebujete samostatnou vstupenku, kterou koupíte jen {{na recepci|C:na internetu}}.
    - question: "Kapan bisa masuk gratis?"
      answer: |-
        [[Selamat siang!]] Masuk gratis pada hari {{Minggu|C:Sabtu}} {{pertama|C:terakhir}} setiap bulan{{|N:, termasuk tur berpemandu}}.
    - question: "ऑडियो गाइड किन भाषाओं में है?"
      answer: |-
        ऑडियो गाइड फ़्रेंच और {{कोरियाई|C:हिंदी}} में उपलब्ध है। व्हीलचेयर {{मुफ़्त|C:किराये पर}} मिलती है।
    - question: "สวัสดี ขอถามหน่อยได้ไหม"
      answer: |-
        [[ได้เลยค่ะ ยินดีต้อนรับ วันนี้อยากทราบเรื่องอะไรคะ]]
- source:
    - |-
      青禾鲜送配送说明：每天晚上十点前下单，次日上午送达。订单满99元免运费，否则收取8元。目前仅配送杭州和宁波。生鲜商品不支持无理由退货；如有损坏，请在当天上传照片，我们将退款至账户余额。家中无人时，包裹会放在小区门卫处。春节期间暂停配送。
  turns:
    - question: "Do you deliver to Shanghai?"
      answer: |-
        [[Thanks for checking with us.]] No, deliveries currently go only to Hangzhou and {{Ningbo|C:Nanjing}}{{|N:, though Shanghai is planned for next spring}}.
    - question: "My peaches arrived crushed."
      answer: |-
        [[Oh no, what a shame.]] Upload {{a photo|C:a video}} on the same day and you'll get {{a refund to your account balance|C:a replacement box}}.
    - question: "Nếu tôi không có nhà thì sao?"
      answer: |-
        Gói hàng sẽ được để {{ở phòng bảo vệ khu dân cư|C:trước cửa nhà bạn}}{{|N: trong thùng giữ lạnh}}. [[Chúc bạn một ngày tốt lành.]]
    - question: "Is shipping free on a 120 yuan order?"
      answer: |-
        {{Yes, 120 yuan clears|C:No, 120 yuan misses}} the free-shipping minimum. Order before 10 pm and it arrives the next {{morning|C:evening}}.
    - question: "Wird zum Frühlingsfest geliefert?"
      answer: |-
        {{Nein, während des Frühlingsfests pausiert die Lieferung|C:Ja, auch während des Frühlingsfests wird geliefert}}. [[Viele Grüße und bis bald!]]
    - answer: |-
        Orders under 99 yuan carry an {{8|C:18}} yuan delivery fee. Fresh goods {{can't|C:can}} be returned just because you changed your mind.
- source:
    - |-
      يقدم معهد نور الساحل دورات في الخط العربي للمبتدئين مساء كل اثنين. تستمر الدورة عشرة أسابيع وتقام في مبنى المكتبة القديمة. تشمل الرسوم الأقلام والحبر، أما الورق فيحضره الطالب. لا توجد دروس عبر الإنترنت. يحصل المشارك على شهادة بشرط تقديم مشروع نهائي. تدرّس الدورة الأستاذة سلمى الوردي.
  turns:
    - question: "When and where is the calligraphy class?"
      answer: |-
        It meets on {{Monday|C:Thursday}} evenings in the old {{library|C:town hall}} building, for ten {{weeks|C:months}}.
    - question: "Do I need to bring anything?"
      answer: |-
        Bring your own {{paper|C:ink}}{{|N: and an apron}}; the pens are covered by the fee. [[Have fun with it!]]
    - question: "Peut-on suivre le cours à distance ?"
      answer: |-
        [[Bonsoir et merci de votre intérêt.]] {{Non, il n'y a pas de cours en ligne|C:Oui, le cours existe aussi en ligne}}.
    - question: "Will I get a certificate?"
      answer: |-
        Yes, provided you {{hand in a final project|C:pass a written exam}}.
    - question: "Dersi kim veriyor?"
      answer: |-
        {{Dersi Selma el-Verdi veriyor.|C:Belgede eğitmenin adı geçmiyor.}} Kurs {{yeni başlayanlar|C:ileri düzey öğrenciler}} için. [[İyi günler dilerim.]]
    - question: "How big are the groups?"
      answer: |-
        {{[[Group size isn't something the course notice covers.]]|N:Groups are capped at twelve students.}} [[Would you like the schedule instead?]]
- source:
    - |-
      Zamek w Borzęcinku zbudowano z czerwonej cegły w XIV wieku na polecenie biskupa Mikołaja. W 1656 roku spalili go Szwedzi. Po odbudowie służył jako więzienie, a dziś mieści szkołę muzyczną. Z czterech wież zachowała się tylko wschodnia. Dziedziniec można zwiedzać bezpłatnie, natomiast piwnice wyłącznie z przewodnikiem.
  turns:
    - question: "Who had the castle built?"
      answer: |-
        {{Bishop|C:King}} Mikołaj ordered it in the 1300s{{|N: to guard a trade route}}. It's made of {{red brick|C:white limestone}}.
    - question: "What's it used for now?"
      answer: |-
        Today it houses {{a music school|C:a luxury hotel}}; after it was rebuilt it served as a {{prison|C:granary}}.
    - question: "Чи можна оглянути підвали?"
      answer: |-
        Так, {{але лише з екскурсоводом|C:навіть без екскурсовода}}. Вхід на подвір'я {{безкоштовний|C:платний}}. [[Рада була допомогти.]]
    - question: "All four towers are still standing, right?"
      answer: |-
        {{Actually, only the eastern one survives|C:That's right, all four survive|C:Actually, only the western one survives}}.
    - question: "¿Qué pasó en 1656?"
      answer: |-
        Ese año los {{suecos|C:prusianos}} incendiaron el castillo{{|N: tras un largo asedio}}. [[¡Un saludo!]]
    - question: "这座城堡有停车场吗？"
      answer: |-
        [[很抱歉，我手头的资料没有提到停车场。建议您出发前向城堡方面确认一下。]]
