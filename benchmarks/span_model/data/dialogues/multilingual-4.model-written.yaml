# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Bij Trapwiel kost een stadsfiets 19 euro per maand en een e-bike 65 euro. Reparaties zijn inbegrepen en worden binnen twee werkdagen uitgevoerd. Bij diefstal geldt een eigen risico van 60 euro, mits de fiets op slot stond. De opzegtermijn is één maand. Pauzeren is niet mogelijk.
  turns:
    - question: "Hoi, wat kost een e-bike?"
      answer: |-
        [[Hoi, leuk dat je interesse hebt!]] Je betaalt maandelijks {{€ 65|C:€ 19}}, {{inclusief|C:exclusief}} reparaties{{|N: en een tweede accu}}.
    - question: "Mijn fiets is gestolen, hij stond op slot."
      answer: |-
        [[Wat vervelend voor je.]] Omdat hij op slot stond, is je eigen risico {{zestig|C:negentig}} euro. {{|N:Je krijgt morgen een vervangende fiets.}}
    - question: "Kan ik in de zomer pauzeren?"
      answer: |-
        {{Nee, dat kan helaas niet|C:Ja, dat kan zonder problemen}}. Opzeggen kan met een termijn van {{een maand|C:twee weken}}.
    - question: "Hoe snel wordt een lekke band gemaakt?"
      answer: |-
        {{Dat duurt hooguit twee werkdagen.|C:Over de reparatietijd heb ik geen informatie.}} [[Fijne dag nog!]]
    - question: "Hebben jullie kinderzitjes?"
      answer: |-
        {{[[Dat kan ik in mijn gegevens niet terugvinden; vraag het gerust aan een medewerker.]]|N:Zeker, een zitje huur je voor vier euro per maand.}}
- source:
    - |-
      Kopalnia soli w Drzewnicach działała od 1781 do 1964 roku. Jej najgłębszy szyb, „Barbara”, ma 310 metrów. W 1899 roku woda zalała dolny poziom, lecz nikt nie zginął. Od 1992 roku w kopalni mieści się sanatorium.
    - |-
      Hutę w Jarzębowie założył w 1836 roku Ignacy Wolbrański. Zatrudniała 520 robotników.
  turns:
    - question: "Do kiedy działała kopalnia?"
      answer: |-
        Według podanych fragmentów zakończyła pracę w {{1964|C:1992}} roku{{|N: z powodu wyczerpania złóż}}.
    - question: "Ile osób zginęło w 1899 roku?"
      answer: |-
        {{Nie było ofiar śmiertelnych|C:Zginęło dwunastu górników}}. Z tekstu wynika, że pod wodą znalazł się {{dolny|C:górny}} poziom. {{|N:Świadczy to o doskonałym wyszkoleniu załogi.}}
    - question: "Dzień dobry, kto założył kopalnię?"
      answer: |-
        [[Dzień dobry!]] {{[[Niestety źródła nie podają założyciela kopalni.]]|N:Założył ją austriacki inżynier Karl Hedwiger.}} Zaczęła działać w {{1781|C:1836}} r.
    - question: "Jak głęboki jest szyb Barbara?"
      answer: |-
        {{Sięga 310 m|C:Sięga 520 m|C:W dokumentach brak jego głębokości}}. [[Źródło: fragment pierwszy.]]
    - answer: |-
        W dawnej kopalni {{soli|C:węgla}} w Drzewnicach od 1992 roku funkcjonuje sanatorium{{|N:, w którym leczy się choroby dróg oddechowych}}.
- source:
    - |-
      Экспедиция Аркадия Велижанова вышла из Усть-Тальмы в июне 1908 года на шхуне «Зарница». В ней участвовали 17 человек. Они нанесли на карту четыре острова и вернулись в 1910 году после двух зимовок. Дневники экспедиции издали только в 1956 году.
    - |-
      Ледокол «Буревой» построили в 1932 году. Его первым капитаном был Пётр Лозинцев, экипаж насчитывал 85 человек.
  turns:
    - question: "Каковы итоги экспедиции Велижанова?"
      answer: |-
        Согласно приведённым отрывкам, участники картографировали {{четыре острова|C:семь островов}}{{|N: и собрали богатую коллекцию минералов}}. Перезимовав {{дважды|C:трижды}}, они возвратились в 1910 году.
    - question: "Почему дневники издали так поздно?"
      answer: |-
        {{[[Причина в текстах не названа.]]|N:Они долгое время были засекречены.}} Публикация состоялась в {{1956|C:1932}} году.
    - question: "Здравствуйте! Они ведь плыли на «Буревом»?"
      answer: |-
        [[Здравствуйте, давайте разберёмся.]] {{Нет, их судном была шхуна «Зарница»|C:Да, они шли именно на этом ледоколе}}. [[См. отрывок 1.]]
    - question: "Сколько было участников экспедиции?"
      answer: |-
        {{В путь отправились семнадцать человек|C:Число участников в контексте не указано}}. Экспедиция стартовала {{летом|C:зимой}} 1908 года. {{|N:Следовательно, это была крупнейшая полярная экспедиция своего времени.}}
    - question: "Спасибо, всё понятно"
      answer: |-
        [[Пожалуйста! Обращайтесь, если появятся новые вопросы.]]
- source:
    - |-
      Martıkent Kargo: Şehir içi gönderiler bir iş gününde, şehirler arası gönderiler üç iş gününde teslim edilir. Alıcı adreste yoksa paket yedi gün şubede bekletilir, ardından göndericiye iade edilir. Şubeden teslim almak için kimlik gerekir. En fazla 30 kg kabul edilir. Pazar günü teslimat yapılmaz.
  turns:
    - question: "Merhaba, evde yoktum, paketim ne olacak?"
      answer: |-
        [[Merhaba, hemen yardımcı olayım.]] Paketiniz {{bir hafta|C:üç gün}} şubede kalır; {{kimliğinizle|C:kimlik göstermeden}} gidip alabilirsiniz. {{|N:Kuryemiz yarın ikinci kez uğrayacak.}}
    - question: "Başka şehre kaç günde gider?"
      answer: |-
        {{3|C:1}} iş gününde ulaşır{{|N: ve alıcıya SMS ile haber verilir}}. [[İyi günler dilerim.]]
    - question: "35 kiloluk koli gönderebilir miyim?"
      answer: |-
        Maalesef hayır. Üst sınır {{30|C:20}} kg, sizin koliniz ise {{35|C:45}} kg.
    - question: "Pazar teslimat var mı?"
      answer: |-
        {{Pazarları dağıtım yapmıyoruz.|C:Pazarları öğlene kadar dağıtım yapıyoruz.|C:Elimdeki bilgilerde pazar gününden söz edilmiyor.}} [[Başka bir sorunuz var mı?]]
    - question: "Yurt dışı ücreti ne kadar?"
      answer: |-
        [[Üzgünüm,]] {{[[bu konuda bilgim yok; şubeye danışmanızı öneririm]]|N:yurt dışı gönderimleri geçen ay durduruldu}}.
- source:
    - |-
      Kuusiranta-uimahalli on avoinna arkisin klo 6–21 ja viikonloppuisin klo 10–18. Aikuisten lippu maksaa 8 euroa ja lasten 4 euroa. Alle viisivuotiaat pääsevät ilmaiseksi. Sauna sisältyy hintaan, kuntosali ei. Pyyhkeen vuokra on 3 euroa. Halli on suljettu koko heinäkuun.
  turns:
    - question: "Moi, paljonko maksaa aikuinen ja kolmevuotias?"
      answer: |-
        [[Moikka, kiva kun kysyit!]] Yhteensä {{8|C:12}} euroa, sillä {{kolmevuotias|C:kuusivuotias}} pääsee sisään maksutta. {{|N:Kellukkeita saa lainata kassalta.}}
    - question: "Mihin asti olette auki lauantaina?"
      answer: |-
        Lauantaisin suljemme {{kuudelta|C:yhdeksältä}} illalla{{|N:, ja lipunmyynti päättyy tuntia aiemmin}}. [[Tervetuloa uimaan!]]
    - question: "Kuuluuko kuntosali lippuun?"
      answer: |-
        {{Valitettavasti ei kuulu|C:Kyllä kuuluu}}. Saunaan pääset samalla lipulla.
    - question: "Miksi halli on kiinni heinäkuussa?"
      answer: |-
        {{[[Syytä ei kerrota tiedoissani. Voit kysyä asiaa henkilökunnalta.]]|N:Altaissa tehdään silloin vuosihuolto.}}
    - question: "Unohdin pyyhkeen"
      answer: |-
        [[Ei hätää.]] {{Voit vuokrata pyyhkeen kolmella eurolla.|C:Voit lainata pyyhkeen ilmaiseksi.|C:Minulla ei ole tietoa pyyhkeiden vuokrauksesta.}}
- source:
    - |-
      Hjortvalla kanal är 27 kilometer lång och har elva slussar. Den byggdes 1822–1831 under ledning av Gustava Rehnfors för att frakta järnmalm. Godstrafiken upphörde 1949, och i dag används kanalen bara av fritidsbåtar.
    - |-
      Ekmora järnväg öppnades 1874 och är 63 kilometer lång. Den fraktade främst timmer.
  turns:
    - question: "Varför byggdes kanalen?"
      answer: |-
        Enligt texterna anlades den för transport av {{järnmalm|C:timmer}}{{|N: från gruvorna i Bergslagen}}. Arbetet tog ungefär {{nio|C:nitton}} år.
    - question: "Hej! Hur många slussar finns det?"
      answer: |-
        [[Hej på dig!]] {{Kanalen har 11 slussar|C:Antalet slussar framgår inte av underlaget}}. Den är {{2,7|C:6,3}} mil lång.
    - question: "Går det fortfarande gods på kanalen?"
      answer: |-
        Nej, det tog slut {{1949|C:1874}}. Numera trafikeras den enbart av fritidsbåtar. {{|N:Slutsatsen är att järnvägen konkurrerade ut kanalen.}}
    - question: "Vad kostade bygget?"
      answer: |-
        [[Det kan jag tyvärr inte besvara utifrån de här avsnitten.]]
    - answer: |-
        [[Kort sammanfattning:]] Gustava Rehnfors ledde {{|N:de tusentals soldater som utförde }}kanalbygget, som stod klart {{1831|C:1822}}.
- source:
    - |-
      تأسست مكتبة الزهراوين في مدينة وادي السرّاج عام 1784 على يد التاجر منصور الكتّامي. تضم 6200 مخطوطة، معظمها في الطب. أُغلقت عام 1940 وأعيد افتتاحها عام 1965. لا يُسمح بإعارة المخطوطات.
    - |-
      بُني مرصد تل الغسق عام 1851 بأمر من الوالي حمدان الصفّار، ويبلغ ارتفاع برجه 22 متراً.
  turns:
    - question: "من أسس مكتبة الزهراوين؟"
      answer: |-
        وفقاً للمقاطع، أنشأها {{التاجر منصور الكتّامي|C:الوالي حمدان الصفّار}} سنة 1784{{|N: بعد عودته من رحلة الحج}}.
    - question: "السلام عليكم، كم مخطوطة فيها؟"
      answer: |-
        [[وعليكم السلام، أهلاً بك.]] {{فيها 6200 مخطوطة|C:لا يذكر النص عدد المخطوطات}}، وأغلب مخطوطاتها في {{الطب|C:الفلك}}. {{|N:وهذا يدل على أن المدينة كانت مركزاً لتعليم الأطباء.}}
    - question: "لماذا أغلقت المكتبة؟"
      answer: |-
        {{[[لا توضح النصوص المتاحة سبب الإغلاق.]]|N:أُغلقت بسبب الحرب العالمية الثانية.}} وقد ظلت مغلقة نحو {{خمسة وعشرين|C:خمسة عشر}} عاماً.
    - question: "هل يمكنني استعارة مخطوطة؟"
      answer: |-
        {{لا، إعارة المخطوطات ممنوعة|C:نعم، إعارة المخطوطات متاحة}}{{|N:، ويمكن طلب نسخة رقمية}}. [[هل لديك سؤال آخر؟]]
    - answer: |-
        يعود مرصد تل الغسق إلى عام {{1851|C:1784}}، وله برج {{|N:من الحجر الجيري }}يرتفع 22 متراً. [[المصدر: المقطع الثاني.]]
- source:
    - |-
      Dompet digital Sakunusa: transfer ke bank dikenai biaya Rp2.500, sedangkan transfer ke sesama pengguna gratis. Batas saldo akun biasa Rp2 juta dan akun terverifikasi Rp10 juta. Verifikasi memerlukan KTP dan swafoto, serta diproses dalam dua hari kerja. Jika PIN salah tiga kali, akun terkunci selama satu jam.
  turns:
    - question: "Halo, aku Dewi. Transfer ke bank kena biaya?"
      answer: |-
        [[Halo, Kak Dewi!]] Ya, biayanya {{Rp2.500|C:Rp6.500}}{{|N: setelah lima transfer gratis tiap bulan}}. Kalau ke sesama pengguna, {{tidak ada biaya|C:biayanya sama}}.
    - question: "Gimana cara verifikasi?"
      answer: |-
        [[Siapkan ini, ya:]]
        1. {{KTP|C:Paspor}}
        2. Foto selfie

        Prosesnya 2 hari kerja, lalu batas saldo naik menjadi {{Rp10.000.000|C:Rp20.000.000}}.
    - question: "PIN salah 3x, akunku terkunci!"
      answer: |-
        [[Mohon maaf atas kendalanya.]] Silakan coba lagi setelah {{60 menit|C:24 jam}}. {{|N:Tautan atur ulang PIN sudah kami kirim ke email Kakak.}}
    - question: "Bisa dipakai di luar negeri?"
      answer: |-
        {{[[Saya belum punya informasi soal itu, Kak.]]|N:Bisa, di Malaysia dan Singapura.}} [[Ada lagi yang bisa dibantu?]]
    - question: "Batas saldo akun biasa berapa?"
      answer: |-
        {{Maksimal dua juta rupiah.|C:Maksimal sepuluh juta rupiah.|C:Batas itu tidak tercantum dalam panduan kami.}} [[Terima kasih sudah menghubungi kami.]]
