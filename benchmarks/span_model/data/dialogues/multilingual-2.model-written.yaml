# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      La grève des verriers de Montaubrac débuta le 4 mars 1893 après une baisse des salaires de 12 %. Menée par Léonie Vauchard, elle dura onze semaines et mobilisa 800 ouvriers. La direction rétablit les salaires, mais refusa de reconnaître le syndicat.
    - |-
      La filature de Brézolle, fondée en 1860 par Octave Rimbel, employait 350 personnes. Elle ferma en 1931.
  turns:
    - question: "Quelle est la cause de la grève de Montaubrac ?"
      answer: |-
        D'après les passages, le mouvement est né d'une {{réduction des salaires|C:hausse du temps de travail}} de 12 %{{|N:, décidée pour faire face à la concurrence belge}}.
    - question: "Les grévistes ont-ils gagné ?"
      answer: |-
        En partie. Ils ont retrouvé leur ancienne paie, {{sans obtenir|C:et ont obtenu}} la reconnaissance du syndicat. {{|N:Ce conflit a donc ouvert la voie aux grandes lois sociales de la décennie suivante.}}
    - question: "Bonjour, qui dirigeait le mouvement ?"
      answer: |-
        [[Bonjour !]] Selon le premier extrait, c'est {{Léonie Vauchard|C:Octave Rimbel}}{{|N:, une ancienne institutrice,}} qui était à la tête des {{800|C:350}} grévistes.
    - question: "Combien de temps a duré la grève ?"
      answer: |-
        {{Elle s'est prolongée pendant onze semaines|C:Les documents ne précisent pas sa durée}}. Elle avait commencé début {{mars|C:mai}} 1893. [[Source : document 1.]]
    - question: "Pourquoi la filature a-t-elle fermé ?"
      answer: |-
        {{[[Le contexte fourni ne permet pas de le savoir.]]|N:Elle a été emportée par la crise économique de 1929.}} La fermeture date de {{1931|C:1913}}.
- source:
    - |-
      Le lac d'Orsenave est un lac glaciaire situé à 1 740 mètres d'altitude dans le massif des Aiguerolles. Profond de 62 mètres, il est gelé de décembre à avril. L'omble y fut introduit en 1928. La baignade y est interdite depuis son classement en réserve en 1976.
    - |-
      Le lac de Chavrune, artificiel, fut mis en eau en 1955. Profond de 90 mètres, il alimente une centrale électrique.
  turns:
    - question: "Quel lac est le plus profond ?"
      answer: |-
        **Réponse :** le lac {{de Chavrune|C:d'Orsenave}}.

        [[**Justification :**]] les textes donnent 90 m pour Chavrune contre 62 m pour Orsenave, soit un écart de {{28|C:38}} m.
    - question: "Peut-on nager à Orsenave ?"
      answer: |-
        Non, ce n'est plus permis depuis {{1976|C:1955}}, année où le site est devenu une réserve{{|N:, et les contrevenants risquent une amende}}.
    - question: "L'omble est bien une espèce d'origine du lac ?"
      answer: |-
        {{Non, il y a été introduit en 1928|C:Oui, il y a toujours vécu}}. {{|N:Ce poisson de la famille des salmonidés apprécie les eaux froides et bien oxygénées.}}
    - question: "Quelle est la superficie du lac d'Orsenave ?"
      answer: |-
        [[Je suis désolé, aucun des extraits ne mentionne sa superficie. Souhaitez-vous poser une autre question ?]]
    - answer: |-
        Perché à {{1 740|C:1 470}} m dans les Aiguerolles, le lac d'Orsenave est d'origine {{glaciaire|C:volcanique}}. Il reste pris par les glaces de décembre à avril{{|N: et attire de nombreux randonneurs en été}}.
- source:
    - |-
      Cars Azurine : un billet est échangeable gratuitement jusqu'à 48 heures avant le départ ; ensuite, l'échange coûte 7 euros. Les billets Promo ne sont pas remboursables. Chaque voyageur a droit à un bagage de 20 kg en soute. Les vélos sont acceptés sur réservation, pour 9 euros. Les animaux sont interdits, sauf les chiens guides.
  turns:
    - question: "Salut, je pars dans 24 h, je peux changer mon billet ?"
      answer: |-
        [[Salut, merci pour ton message.]] Oui, mais comme tu pars dans {{24|C:12}} h, cela te coûtera {{7 €|C:9 €}}. C'est gratuit seulement jusqu'à deux jours avant le départ.
    - question: "Mon chat peut-il voyager avec moi ?"
      answer: |-
        {{Malheureusement non|C:Oui, dans une caisse fermée}}. Les chiens guides, eux, sont admis à bord{{|N: sur présentation d'un justificatif}}. [[Je vous souhaite une belle journée.]]
    - question: "je veux emmener mon vélo"
      answer: |-
        [[Bonne idée !]] Il faut {{réserver|C:simplement vous présenter sans réservation}} et régler neuf euros. {{|N:Pensez à le ranger dans une housse, c'est obligatoire.}}
    - question: "Quel poids pour la valise ?"
      answer: |-
        {{Vous pouvez mettre en soute un bagage de 20 kilos.|C:Je n'ai aucune information sur le poids autorisé.}} [[N'hésitez pas à revenir vers moi.]]
    - question: "Y a-t-il du wifi à bord ? Et mon billet Promo est remboursable ?"
      answer: |-
        - **Wi-Fi :** {{[[je n'ai pas ce renseignement, navrée]]|N:il est offert sur toutes les lignes}}.
        - **Billet Promo :** {{aucun remboursement n'est possible|C:il est remboursé jusqu'à 48 heures avant le départ}}.
- source:
    - |-
      चंद्रवेली बावड़ी का निर्माण 1612 में रानी सुमेधावती ने करवाया था। यह सोनगढ़ी कस्बे में है और इसमें 210 सीढ़ियाँ तथा पाँच मंज़िलें हैं। लाल बलुआ पत्थर से बनी इस बावड़ी की मरम्मत 1998 में हुई।
    - |-
      नीलकोट किला 1540 में राजा वीरभानु ने बनवाया। संगमरमर के इस किले में सात द्वार हैं।
  turns:
    - question: "चंद्रवेली बावड़ी किसने बनवाई?"
      answer: |-
        दिए गए अंशों के अनुसार, इसे {{रानी सुमेधावती|C:राजा वीरभानु}} ने सन् 1612 में {{|N:अकाल से जूझ रही प्रजा के लिए }}बनवाया था।
    - question: "नमस्ते, बावड़ी में कितनी सीढ़ियाँ हैं?"
      answer: |-
        [[नमस्ते! अच्छा सवाल है।]] {{इसमें कुल 210 सीढ़ियाँ हैं|C:संदर्भ में सीढ़ियों की संख्या नहीं दी गई है}}। यह बावड़ी {{पाँच|C:सात}} मंज़िला है।
    - question: "किला पुराना है या बावड़ी?"
      answer: |-
        किला ज़्यादा पुराना है। [[कारण यह है:]] किला 1540 में बना और बावड़ी उसके {{72|C:52}} साल बाद। {{|N:इससे स्पष्ट है कि दोनों का निर्माण एक ही राजवंश ने कराया।}}
    - question: "मरम्मत पर कितना खर्च आया?"
      answer: |-
        {{[[क्षमा करें, खर्च की जानकारी इन दस्तावेज़ों में नहीं है।]]|N:इस पर लगभग दो करोड़ रुपये खर्च हुए।}} मरम्मत का काम {{1998|C:1989}} में हुआ था।
    - question: "बावड़ी किस पत्थर की बनी है?"
      answer: |-
        पहले अनुच्छेद के मुताबिक इसमें {{लाल बलुआ पत्थर|C:संगमरमर}} लगा है{{|N:, जो गर्मियों में पानी को ठंडा रखता है}}। [[स्रोत: अनुच्छेद 1]]
- source:
    - |-
      तरंगिका मोबाइल: 199 रुपये के प्लान में 28 दिन तक रोज़ 1 जीबी डेटा मिलता है। 449 रुपये के प्लान में 56 दिन तक रोज़ 2 जीबी मिलता है। बचा हुआ डेटा अगले दिन नहीं जुड़ता। रिचार्ज विफल होने पर पैसा तीन कार्यदिवसों में लौटता है। नया सिम केवल स्टोर पर 50 रुपये में मिलता है।
  turns:
    - question: "मैं रोहन हूँ, 449 वाले प्लान में क्या मिलेगा?"
      answer: |-
        [[रोहन जी, आपका स्वागत है।]] इसमें आपको हर दिन **2 GB** डेटा {{|N:और असीमित कॉल का लाभ }}मिलेगा। वैधता {{आठ|C:चार}} हफ़्ते की है।
    - question: "मेरे 199 रुपये कट गए पर रिचार्ज फेल हो गया!"
      answer: |-
        [[असुविधा के लिए हमें खेद है।]] आपके {{₹199|C:₹449}} {{तीन कामकाजी दिनों|C:चौबीस घंटों}} में वापस आ जाएँगे। {{|N:मैंने आपकी शिकायत दर्ज कर दी है।}}
    - question: "आज का बचा डेटा कल चला सकता हूँ?"
      answer: |-
        {{जी नहीं, बचा डेटा अगले दिन इस्तेमाल नहीं किया जा सकता|C:जी हाँ, बचा डेटा अगले दिन अपने आप जुड़ जाता है}}। [[और कुछ पूछना चाहेंगे?]]
    - question: "सिम खो गया, नया कैसे लूँ?"
      answer: |-
        [[यह सुनकर दुख हुआ।]] आपको {{|N:आधार कार्ड और दो फ़ोटो लेकर }}स्टोर जाना होगा। नए सिम की कीमत {{पचास|C:सौ}} रुपये है।
    - question: "विदेश में रोमिंग का क्या रेट है?"
      answer: |-
        [[माफ़ कीजिए, मेरे पास रोमिंग की दरें उपलब्ध नहीं हैं। कृपया ग्राहक सेवा से पूछ लें।]]
- source:
    - |-
      घरसाज ऑर्डर 7731: मिक्सर ग्राइंडर, कीमत 3,200 रुपये। स्थिति: 12 अगस्त को जयपुर से भेजा गया। अनुमानित डिलीवरी: 16 अगस्त। भुगतान: डिलीवरी पर नकद।
    - |-
      भेजे जाने के बाद पता नहीं बदला जा सकता। डिलीवरी के दस दिन के भीतर सामान लौटाया जा सकता है। मोटर पर दो साल की वारंटी है, जार पर कोई वारंटी नहीं है।
  turns:
    - question: "मेरा ऑर्डर कब आएगा?"
      answer: |-
        [[इंतज़ार के लिए शुक्रिया!]] आपका मिक्सर {{जयपुर|C:इंदौर}} से निकल चुका है और {{16|C:12}} अगस्त को {{|N:दोपहर से पहले }}पहुँचने की उम्मीद है।
    - question: "पता बदलना है"
      answer: |-
        पार्सल रवाना हो चुका है, {{इसलिए अब पता बदलना संभव नहीं है|C:फिर भी आप पता बदल सकते हैं}}। [[आपकी परेशानी मैं समझ सकती हूँ।]]
    - question: "वारंटी कितनी है?"
      answer: |-
        [[विवरण इस प्रकार है:]]
        - **मोटर:** {{24 महीने|C:12 महीने}}
        - **जार:** {{वारंटी में शामिल नहीं|C:छह महीने}}
    - question: "पसंद न आए तो लौटा सकती हूँ?"
      answer: |-
        {{बिल्कुल, सामान मिलने के 10 दिन के अंदर आप उसे वापस कर सकती हैं|C:वापसी के बारे में मेरे पास कोई जानकारी नहीं है}}। {{|N:हमारा कर्मचारी उसे घर से मुफ़्त में ले जाएगा।}}
    - answer: |-
        [[प्रिय ग्राहक, खरीदारी के लिए धन्यवाद।]] ऑर्डर 7731 के {{₹3,200|C:₹2,300}} {{आपको सामान मिलने पर नकद देने हैं|C:कार्ड से चुकाए जा चुके हैं}}। [[आपका दिन शुभ हो!]]
- source:
    - |-
      Ottavia Brendolani (1848-1921) fu un'astronoma di Castelvarno. Nel 1887 scoprì una cometa dall'osservatorio di Monte Sereto, che diresse dal 1895 al 1912. Compilò un catalogo di 2.300 stelle doppie, pubblicato postumo nel 1924.
    - |-
      L'osservatorio di Roccalba fu fondato nel 1902 da Ettore Malvasi ed è dedicato allo studio del Sole.
  turns:
    - question: "Che cosa scoprì la Brendolani?"
      answer: |-
        Stando ai brani, nel 1887 individuò {{una cometa|C:un asteroide}}{{|N:, che oggi porta il suo nome,}} osservando da {{Monte Sereto|C:Roccalba}}.
    - question: "Vide pubblicato il suo catalogo?"
      answer: |-
        No. L'opera uscì nel 1924, {{tre|C:dodici}} anni dopo la sua morte. {{|N:Se ne deduce che il suo lavoro fu a lungo ostacolato dai colleghi.}}
    - question: "Buonasera, dove studiò?"
      answer: |-
        [[Buonasera a lei.]] {{[[Purtroppo i testi non parlano dei suoi studi.]]|N:Si laureò in matematica all'Università di Padova.}}
    - question: "Chi fondò l'osservatorio di Roccalba?"
      answer: |-
        {{Lo fondò Ettore Malvasi nel 1902|C:Il fondatore non è indicato nei documenti}}. Vi si studia {{il Sole|C:la Luna}}. [[Spero di esserle stato utile.]]
    - answer: |-
        L'astronoma guidò l'osservatorio di Monte Sereto per {{17|C:27}} anni e catalogò 2300 stelle {{doppie|C:variabili}}.
- source:
    - |-
      Clínica Sorriso Alvorim: atendemos de segunda a sexta, das 8h às 18h, e aos sábados até o meio-dia. A limpeza custa R$ 160 e o clareamento, R$ 750, parcelável em até cinco vezes sem juros. Cancelamentos com menos de 24 horas de antecedência geram taxa de R$ 40. Não aceitamos convênios.
  turns:
    - question: "Oi, quanto é a limpeza?"
      answer: |-
        [[Oi, tudo bem?]] A limpeza sai por {{160|C:750}} reais{{|N:, já com aplicação de flúor}}. [[Posso ajudar em mais alguma coisa?]]
    - question: "Vocês aceitam meu plano, né?"
      answer: |-
        {{Infelizmente não trabalhamos com convênios|C:Sim, trabalhamos com os principais convênios}}. [[Agradeço a compreensão.]]
    - question: "Dá pra parcelar o clareamento?"
      answer: |-
        Dá, sim: até {{5x de R$ 150|C:10x de R$ 75}}, sem juros. {{|N:No Pix há 10% de desconto.}}
    - question: "Minha consulta é daqui a três horas e preciso desmarcar."
      answer: |-
        [[Imprevistos acontecem!]] Como faltam só {{três|C:seis}} horas, há uma cobrança de {{R$ 40|C:R$ 24}}.
    - question: "Abrem sábado? Tem estacionamento?"
      answer: |-
        No sábado funcionamos até as {{12h|C:18h}}. {{[[Sobre estacionamento, não tenho essa informação.]]|N:O estacionamento é gratuito para pacientes.}}
