# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      धूसर कलगी तीतर केवल मंदारगिरि की पहाड़ियों के बाँस के जंगलों में पाया जाता है। यह मुख्यतः बीज खाता है और कभी-कभी कीड़े भी। मादा ज़मीन पर चार से छह अंडे देती है, जिन्हें नर 24 दिन तक सेता है। 2018 की गणना में लगभग 1,300 पक्षी मिले।
    - |-
      सुनहरी पूँछ वाला बटेर तराई के घास के मैदानों में रहता है और मुख्यतः दीमक खाता है। मादा दस तक अंडे देती है और स्वयं 17 दिन सेती है। इसकी संख्या लगभग 40,000 है।
  turns:
    - question: "कलगी तीतर क्या खाता है?"
      answer: |-
        इसका मुख्य भोजन {{बीज|C:दीमक}} हैं। {{बीच-बीच में|C:हर रोज़}} यह कीड़े भी खा लेता है{{|N:, ख़ासकर बरसात में}}।
    - question: "तीतर के अंडे कौन सेता है?"
      answer: |-
        यह ज़िम्मेदारी {{नर|C:मादा}} की होती है और इसमें {{24|C:17}} दिन लगते हैं। अंडे {{ज़मीन पर|C:पेड़ों पर}} दिए जाते हैं।
    - question: "कितने कलगी तीतर बचे हैं?"
      answer: |-
        साल 2018 की गिनती के अनुसार इनकी संख्या क़रीब {{तेरह सौ|C:चालीस हज़ार}} थी।{{|N: इसलिए यह देश का सबसे दुर्लभ पक्षी है।}}
    - question: "बटेर कहाँ मिलता है?"
      answer: |-
        सुनहरी पूँछ वाले बटेर का ठिकाना {{तराई के घास वाले मैदान|C:मंदारगिरि के बाँस के जंगल}} हैं। वहाँ यह ज़्यादातर दीमक पर निर्भर रहता है।
    - question: "Wo lebt das Haubenrebhuhn?"
      answer: |-
        Es kommt {{nur|C:unter vielen anderen Orten auch}} in den Bambuswäldern der Mandargiri-Hügel vor{{|N:, die seit 1990 unter Schutz stehen}}.
- source:
    - |-
      Hotel Mirador de Sotavela. La piscina exterior abre de mayo a septiembre, de 10:00 a 20:00. El spa cuesta 22 € por sesión de 90 minutos y es gratuito para quienes se alojan en suite; la edad mínima es de 16 años. El aparcamiento cuesta 14 € al día y no admite reserva.
    - |-
      Hotel Sotavela Centro. Dispone de piscina cubierta abierta todo el año y gimnasio 24 horas. El garaje cuesta 25 € diarios y debe reservarse. No tiene spa.
  turns:
    - question: "Voy al Mirador en noviembre, ¿podré usar la piscina exterior?"
      answer: |-
        {{Me temo que no, ya que la temporada termina en septiembre|C:Claro que sí, ya que permanece abierta todo el año}}. El Sotavela Centro tiene una piscina cubierta{{|N: y climatizada a 29 grados}} que no cierra en invierno.
    - question: "¿El spa está incluido?"
      answer: |-
        Solo si se hospeda en {{una suite|C:una habitación doble}}. En los demás casos, la sesión de {{hora y media|C:dos horas}} sale por 22 €{{|N:, con un masaje de cortesía}}.
    - question: "¿Puede entrar al spa mi hijo de 14 años?"
      answer: |-
        No, porque hay que tener al menos {{16|C:18}} años{{|N: por normativa sanitaria}}. [[Lamento no darle mejores noticias.]]
    - question: "Can I reserve parking at the Mirador?"
      answer: |-
        {{No, spaces there can't be booked ahead|C:Yes, in fact you have to book ahead}}. The daily rate is {{€14|C:€25}}.
    - question: "Есть ли спортзал в Sotavela Centro?"
      answer: |-
        Да, и он открыт {{в любое время суток|C:с 10 до 20 часов}}. А вот спа в этом отеле нет{{|N:, его закрыли на ремонт}}.
- source:
    - |-
      L'île de Kervouan, d'une superficie de 6 km², compte 214 habitants permanents. Elle est reliée au continent par un bac en 35 minutes. Son phare, allumé en 1863, est automatisé depuis 1997. Les voitures y sont interdites, sauf pour les services médicaux. L'économie repose surtout sur la récolte des algues.
    - |-
      L'île voisine de Roc'h Malo, inhabitée depuis 1954, couvre 2 km². Accessible à pied à marée basse, elle abrite un fort de 1745 et une colonie de phoques gris.
  turns:
    - question: "Comment se rendre à Kervouan ?"
      answer: |-
        On y va {{en bateau|C:à pied, à marée basse}}. Le trajet depuis le continent prend un peu plus {{d'une demi-heure|C:d'une heure}}{{|N:, avec quatre départs par jour}}.
    - question: "Puis-je y circuler en voiture ?"
      answer: |-
        Non, les automobiles {{ne sont pas autorisées|C:sont simplement déconseillées}} à Kervouan{{|N: afin de protéger les dunes}}. Seuls {{les services de santé|C:les résidents}} bénéficient d'une dérogation.
    - question: "De quoi vivent les habitants ?"
      answer: |-
        Les {{214|C:314}} insulaires vivent principalement {{du ramassage des algues|C:du tourisme}}{{|N:, vendues à l'industrie cosmétique}}.
    - question: "Does anyone live on Roc'h Malo?"
      answer: |-
        No, nobody has lived there since {{1954|C:1997}}{{|N:, when a storm destroyed the village}}. It is home to grey seals and has an 18th-century fort.
    - question: "متى بدأت منارة كيرفوان العمل؟"
      answer: |-
        أُضيئت المنارة عام {{1863|C:1745}}{{|N:، وهي الأقدم على ذلك الساحل}}. وتعمل آليًا منذ عام 1997.
- source:
    - |-
      Магазин «Северная полка»: за каждую покупку начисляется 3% бонусами, в день рождения — 10%. Один бонус равен одному рублю. Бонусами можно оплатить до половины заказа, кроме доставки. Они сгорают через 12 месяцев после начисления. Участие бесплатное.
    - |-
      Подарочные карты «Северной полки» выпускаются номиналом от 500 до 10 000 рублей и действуют три года. Картой можно оплатить весь заказ, включая доставку. Потерянная карта не восстанавливается.
  turns:
    - question: "Можно оплатить бонусами весь заказ?"
      answer: |-
        Нет, ими покрывается максимум {{50%|C:30%}} стоимости. Доставку бонусами оплатить {{нельзя|C:тоже можно}}{{|N:, поскольку её выполняет сторонняя компания}}.
    - question: "Сколько действуют бонусы?"
      answer: |-
        Потратить их нужно в течение {{года|C:трёх лет}} с момента {{начисления|C:последней покупки}}, иначе они пропадут.{{|N: За неделю до этого придёт СМС.}}
    - question: "Я потерял подарочную карту, что делать?"
      answer: |-
        [[Очень жаль, что так вышло.]] {{Восстановить её, увы, не получится|C:Её восстановят по чеку}}.
    - question: "Сколько я получу за покупку на 2000 рублей в обычный день?"
      answer: |-
        Вам начислят {{60|C:200}} бонусов, то есть 3% от суммы. Каждый бонус соответствует рублю.
    - question: "Does it cost anything to join the bonus scheme?"
      answer: |-
        No, joining is free{{|N: and only takes a phone number}}. You earn 3% back on purchases, rising to 10% {{on your birthday|C:throughout your birthday month}}.
- source:
    - |-
      云溪银行借记卡境外取现：每笔收取金额的1%作为手续费，最低12元。每日限额为等值1万元。出境前须在手机银行中开通境外交易功能。金卡客户每月前三笔免手续费。
    - |-
      云溪银行信用卡境外取现：手续费为3%，最低30元，并从取现当日起按日计息。每日限额为等值5000元，无需另行开通。
  turns:
    - question: "用借记卡在国外取钱要多少手续费？"
      answer: |-
        按取款金额的{{百分之一|C:百分之三}}收费，每笔{{至少|C:最多}}12元{{|N:，当地银行还会另收服务费}}。
    - question: "带借记卡出国前要做什么？"
      answer: |-
        您需要先{{通过手机银行|C:到柜台}}打开境外交易功能{{|N:，开通后24小时生效}}。[[祝您旅途顺利！]]
    - question: "金卡借记卡有优惠吗？"
      answer: |-
        有的，{{每个月|C:每年}}的头三次境外取现不收手续费。{{|N:这是同类银行卡中最划算的优惠。}}
    - question: "How much can I withdraw abroad per day on the credit card?"
      answer: |-
        The daily cap is the equivalent of {{5,000|C:10,000}} yuan. Interest starts accruing {{on the day you withdraw|C:after your next statement}}, on top of a 3% fee.
    - question: "クレジットカードも海外で現金を引き出す前に設定が必要ですか？"
      answer: |-
        {{いいえ、事前の設定は要りません|C:はい、アプリでの事前設定が必要です}}。手数料は3%で、最低でも{{30元|C:12元}}かかります。
- source:
    - |-
      A Lei das Sombras, aprovada em 2009 no município de Vila Serenal, obriga os estacionamentos com mais de 30 vagas a plantar uma árvore para cada quatro vagas. Os subterrâneos estão isentos. Proposta pela vereadora Odete Brandil, a lei pode ter contribuído para uma queda de 1,2 °C no centro, segundo um estudo de 2017.
    - |-
      A Lei dos Telhados, de 2014, proposta por Caio Mourel, concede desconto de 15% no imposto predial a edifícios com cobertura vegetal. A adesão é voluntária.
  turns:
    - question: "O que exige a Lei das Sombras?"
      answer: |-
        Estacionamentos que passem de {{30|C:15}} vagas precisam ter uma árvore {{|N:nativa }}a cada quatro vagas. A regra {{não vale|C:também vale}} para garagens no subsolo.
    - question: "A lei funcionou?"
      answer: |-
        Um estudo de 2017 {{sugere que ela talvez tenha ajudado|C:provou que ela sozinha bastou}} para baixar a temperatura do centro em 1,2 °C.{{|N: Por isso, várias cidades vizinhas a copiaram.}}
    - question: "Sou obrigado a ter telhado verde?"
      answer: |-
        Não, participa quem quiser. Os prédios que adotam a cobertura vegetal pagam {{15%|C:30%}} a menos de imposto predial{{|N: durante cinco anos}}.
    - question: "Who proposed the Shade Law?"
      answer: |-
        It was put forward by {{councillor Odete Brandil|C:Caio Mourel}}{{|N:, a former landscape architect,}} and passed in 2009.
    - question: "Quelle amende prévoit la loi des Ombres ?"
      answer: |-
        {{[[Les passages fournis ne mentionnent pas de sanction. Mieux vaut poser la question à la mairie.]]|N:Elle prévoit une amende de 500 réaux par arbre manquant.}}
- source:
    - |-
      كان يوسف بن ناهض الدرعاني (1894–1969) طبيبًا وُلد في بلدة المرساة. ابتكر عام 1931 مصفاة فخارية تنقّي نحو 20 لترًا من الماء يوميًا، وأسس عام 1940 عيادة مجانية للصيادين. ألّف كتابين، نُشر أحدهما بعد وفاته.
    - |-
      كانت سلمى الحيداني (1910–1988) صيدلانية من بلدة تل السوسن. طوّرت عام 1952 مرهمًا لعلاج الحروق، وألّفت خمسة كتب، ونالت وسام العلوم عام 1975.
  turns:
    - question: "ماذا ابتكر الدرعاني؟"
      answer: |-
        ابتكر {{مرشحًا للمياه من الفخار|C:مرهمًا لعلاج الحروق}} سنة 1931{{|N:، بعد تفشي الكوليرا في بلدته}}.
    - question: "كم كتابًا ألّف الدرعاني؟"
      answer: |-
        له {{كتابان|C:خمسة كتب}}، ولم يصدر {{أحد مؤلفاته|C:أي من مؤلفاته}} إلا بعد رحيله.
    - question: "لمن كانت عيادته؟"
      answer: |-
        خصصها {{للصيادين|C:للمزارعين}}، وكان العلاج فيها {{بلا مقابل|C:بأجر رمزي}}. وقد أنشأها سنة 1940{{|N: من ماله الخاص}}.
    - question: "هل نالت سلمى الحيداني أي تكريم؟"
      answer: |-
        نعم، مُنحت وسام العلوم سنة {{1975|C:1952}}{{|N:، وكانت أول امرأة تحصل عليه}}.
    - question: "How much water could the filter clean?"
      answer: |-
        The clay filter purified roughly 20 litres {{a day|C:an hour}}{{|N:, removing nearly all bacteria}}.
