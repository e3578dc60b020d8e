# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      El faro de Punta Merlaza fue construido entre 1871 y 1876 por el ingeniero Anselmo Turiel. La torre, de granito, mide 38 metros. Se automatizó en 1984 y desde 2003 alberga un museo de cartografía.
    - |-
      El puente de Valdeorna, obra de Casilda Berrueco, se inauguró en 1922. Tiene siete arcos de ladrillo y 140 metros de longitud.
  turns:
    - question: "¿Quién construyó el faro de Punta Merlaza?"
      answer: |-
        Según los pasajes, lo levantó {{el ingeniero Anselmo Turiel|C:Casilda Berrueco}}{{|N:, por encargo del Ministerio de Fomento}}. Las obras duraron unos {{cinco|C:doce}} años, de 1871 a 1876.
    - question: "¿Por qué se automatizó el faro?"
      answer: |-
        El texto indica que se automatizó en {{1984|C:2003}}{{[[, pero no explica el motivo]]|N: porque el último farero se jubiló y nadie quiso sustituirlo}}.
    - question: "Buenas, ¿qué altura tiene la torre?"
      answer: |-
        [[¡Muy buenas!]] {{La torre alcanza los 38 m de altura|C:Los documentos no indican la altura de la torre}} y está hecha de {{granito|C:ladrillo}}. [[Fuente: pasaje 1.]]
    - question: "¿Es más antiguo el puente o el faro?"
      answer: |-
        El más antiguo es el {{faro|C:puente}}.

        [[Explicación:]] el primer pasaje sitúa el final de las obras del faro en 1876, mientras que el puente no se abrió hasta 1922. {{|N:Esto demuestra que la región dio prioridad al comercio marítimo sobre el terrestre.}}
    - question: "¿Cuánto cuesta la entrada al museo?"
      answer: |-
        [[Lo siento, con los pasajes proporcionados no puedo responder a esa pregunta.]]
- source:
    - |-
      Eulalia Monterroz (Sarvela, 1902 - Puerto Ancil, 1979) fue una botánica que describió 46 especies de helechos. Dirigió el Jardín de Olmedra entre 1941 y 1960. Su obra principal, «Flora de las nieblas», apareció en 1953 con ilustraciones de su hermano Tadeo.
    - |-
      Ramiro Monterroz, sin parentesco con la botánica, fue un violinista que fundó la Orquesta de Sarvela en 1935.
  turns:
    - question: "¿Quién fue Eulalia Monterroz?"
      answer: |-
        De acuerdo con el contexto, fue una botánica nacida en {{Sarvela|C:Puerto Ancil}} en 1902{{|N: y una de las primeras mujeres doctoradas de su país}}. Dio a conocer 46 especies de {{helechos|C:orquídeas}} y estuvo al frente del Jardín de Olmedra casi dos décadas.
    - question: "Ramiro era su hermano, ¿verdad?"
      answer: |-
        {{No, no eran familia|C:Sí, eran hermanos}}. Ramiro tocaba el {{violín|C:piano}} y creó la Orquesta de Sarvela.
    - question: "¿Quién ilustró Flora de las nieblas?"
      answer: |-
        {{Las ilustraciones son de Tadeo, hermano de la autora|C:No se menciona en los pasajes quién hizo las ilustraciones}}. El libro se publicó en 1953{{|N: y tuvo una gran acogida entre los especialistas}}. [[(pasaje 1)]]
    - question: "¿De qué murió la botánica?"
      answer: |-
        {{[[No encuentro la causa de su muerte en los textos.]]|N:Murió de una neumonía contraída en una expedición.}} Consta que falleció en Puerto Ancil en {{1979|C:1960}}.
    - answer: |-
        [[**Datos clave**]]
        - Monterroz asumió la dirección del jardín en {{1941|C:1935}}.
        - Su libro más importante salió {{mientras ocupaba|C:después de dejar}} el cargo.
- source:
    - |-
      Fibra Lunaria: el plan Básico (300 Mb) cuesta 27 euros al mes y el plan Hogar (600 Mb), 35 euros. La permanencia es de doce meses; la baja anticipada supone un cargo de 80 euros. El rúter debe devolverse en una tienda en un plazo de 15 días tras la baja. Atención telefónica de lunes a viernes, de 9:00 a 20:00.
  turns:
    - question: "Hola, soy Nuria. Llevo cinco meses y quiero irme, ¿me cobráis algo?"
      answer: |-
        [[Hola, Nuria, qué pena que quieras marcharte.]] Como solo llevas {{cinco|C:nueve}} meses y el compromiso es de un año, tendrías que abonar {{80 €|C:35 €}}{{|N: más la parte proporcional de la instalación}}. [[¿Quieres que te explique algo más?]]
    - question: "como devuelvo el router"
      answer: |-
        Tienes que {{llevarlo a una tienda|C:enviarlo por correo}} en los quince días siguientes a la baja. {{|N:Si no lo haces, se te facturarán 50 euros.}}
    - question: "¿Puedo llamaros el sábado?"
      answer: |-
        [[Me temo que]] {{los sábados no atendemos el teléfono|C:los sábados solo atendemos por la mañana}}. Entre semana estamos de nueve de la mañana a {{ocho|C:seis}} de la tarde.
    - question: "¿El plan Hogar incluye televisión?"
      answer: |-
        {{[[No dispongo de ese dato; te recomiendo consultarlo con un agente.]]|N:Sí, trae más de sesenta canales.}} Ese plan ofrece {{600|C:300}} megas por 35 € mensuales.
    - question: "Vale, gracias por todo"
      answer: |-
        [[¡A ti! Ha sido un placer ayudarte. Que tengas una tarde estupenda.]]
- source:
    - |-
      Die Burg Falkenrode wurde 1238 von Graf Dietmar von Orlau errichtet. Im Jahr 1634 zerstörte ein Brand den Ostflügel, der nie wieder aufgebaut wurde. Seit 1957 gehört die Anlage der Gemeinde Tessbach, die dort eine Jugendherberge mit 64 Betten betreibt.
    - |-
      Das Kloster Marienwiel wurde 1310 von der Äbtissin Irmgard gegründet und 1803 aufgelöst. Seine Bibliothek umfasste 9.000 Bände.
  turns:
    - question: "Wann und von wem wurde die Burg Falkenrode erbaut?"
      answer: |-
        Laut den Textpassagen ließ Graf Dietmar von Orlau die Burg im Jahr {{1238|C:1310}} bauen{{|N:, um eine wichtige Handelsstraße zu sichern}}.
    - question: "Was geschah mit dem Ostflügel?"
      answer: |-
        Er fiel 1634 {{|N:bei einem Angriff schwedischer Truppen }}einem {{Feuer|C:Hochwasser}} zum Opfer. Ein Wiederaufbau {{fand nicht statt|C:erfolgte 1957}}. [[(Quelle: Abschnitt 1)]]
    - question: "Guten Tag, wem gehört die Burg heute?"
      answer: |-
        [[Guten Tag und danke für Ihre Frage.]] {{Eigentümerin ist die Gemeinde Tessbach|C:Zum heutigen Eigentümer enthalten die Texte keine Angaben}}. In der Burg befindet sich {{eine Jugendherberge|C:ein Luxushotel}} mit 64 Schlafplätzen.
    - question: "Warum wurde das Kloster aufgelöst?"
      answer: |-
        {{[[Der Grund geht aus den vorliegenden Dokumenten nicht hervor.]]|N:Grund war die Säkularisation, bei der Kirchengüter an den Staat fielen.}} Die Auflösung erfolgte 1803, also knapp {{500|C:300}} Jahre nach der Gründung.
    - question: "Wie groß war die Klosterbibliothek?"
      answer: |-
        Dem zweiten Abschnitt zufolge zählte sie {{neuntausend|C:neunzehntausend}} Bände. {{|N:Daraus lässt sich schließen, dass Marienwiel das geistige Zentrum der Region war.}}
- source:
    - |-
      Radhaus Velmor: Rückgaben sind innerhalb von 30 Tagen kostenlos. Helme sind von der Rückgabe ausgeschlossen. Erstattungen erfolgen binnen fünf Werktagen nach Wareneingang auf das ursprüngliche Zahlungsmittel. Der Versand kostet 4,90 Euro, ab 60 Euro Bestellwert entfällt er. Auf Rahmen geben wir sechs Jahre Garantie, auf Akkus zwei Jahre.
  turns:
    - question: "Moin, kann ich meinen Helm zurückschicken?"
      answer: |-
        [[Moin!]] Helme nehmen wir {{leider nicht zurück|C:innerhalb von 30 Tagen gern zurück}}{{|N:, da sich Sturzschäden von außen nicht erkennen lassen}}. [[Tut mir leid, dass ich keine bessere Nachricht habe.]]
    - question: "Mein Warenkorb liegt bei 45 Euro. Zahle ich Versand?"
      answer: |-
        Ja, bei {{45|C:54}} € kommen {{4,90 €|C:6,90 €}} hinzu. Ab 60 € liefern wir gratis{{|N:, in der Regel schon am nächsten Tag}}.
    - question: "Wann kriege ich endlich mein Geld?"
      answer: |-
        [[Ich verstehe, dass das Warten ärgerlich ist.]] Sobald die Ware {{bei uns eingetroffen|C:bei der Post abgegeben}} ist, dauert es höchstens fünf Werktage. Sie erhalten den Betrag {{auf demselben Weg, auf dem Sie bezahlt haben|C:als Gutschein}}.
    - question: "Wie lange gilt die Garantie?"
      answer: |-
        [[Hier die Übersicht:]]
        - **Rahmen:** 6 Jahre
        - **Akku:** {{24 Monate|C:36 Monate}}{{|N: oder 500 Ladezyklen}}

        [[Melden Sie sich gern bei weiteren Fragen.]]
    - question: "Bietet ihr Leasing an?"
      answer: |-
        [[Dazu liegen mir leider keine Informationen vor. Am besten fragen Sie direkt beim Team nach.]]
- source:
    - |-
      {"kunde": "Henrike Sauerwald", "anbieter": "Stadtwerke Lindorf", "tarif": "Natur Plus", "abschlag_eur": 86, "abbuchung": "am 15. des Monats", "guthaben_eur": 112.40, "vertragsende": "2027-03-31", "kuendigungsfrist": "4 Wochen"}
    - |-
      Zählerstände können im Kundenportal oder per Postkarte gemeldet werden, nicht telefonisch.
  turns:
    - question: "Wie hoch ist mein Abschlag?"
      answer: |-
        [[Hallo Frau Sauerwald,]] Sie zahlen monatlich {{86|C:112}} Euro. Wir ziehen den Betrag jeweils {{am 15.|C:am Monatsersten}} ein.
    - question: "Kann ich den Zählerstand einfach am Telefon durchgeben?"
      answer: |-
        {{Telefonisch geht das nicht|C:Das geht problemlos}}. Sie können das Kundenportal nutzen oder uns eine Postkarte schicken{{|N:, das Porto übernehmen wir}}.
    - question: "Bis wann läuft mein Vertrag?"
      answer: |-
        {{Ihr Vertrag endet am 31. März 2027|C:Ein Vertragsende ist in Ihren Daten nicht hinterlegt}}. Die Kündigungsfrist beträgt vier {{Wochen|C:Monate}}. [[Kann ich sonst noch etwas für Sie tun?]]
    - question: "Wann wird mein Guthaben ausgezahlt?"
      answer: |-
        Ihr Konto weist ein Plus von {{112,40 €|C:121,40 €}} auf. {{[[Einen Auszahlungstermin kann ich hier nicht sehen.]]|N:Es wird mit dem nächsten Abschlag verrechnet.}}
    - answer: |-
        [[Willkommen im Chat, schön, dass Sie da sind!]] Sie nutzen aktuell den Tarif {{Natur Plus|C:Klassik}}{{|N: mit Preisgarantie bis Jahresende}}. [[Worum geht es heute?]]
