# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Inkwhistle Books international shipping
      Ireland | £4.50 | 3–5 working days
      Canada | £11.00 | 8–12 working days
      Japan | £14.50 | 10–15 working days
      We do not currently ship to Brazil. Import duties are paid by the recipient.
    - |-
      Code READ15 gives 15% off orders of £30 or more until 30 September. It cannot be used on signed editions, e-books or gift cards.
  turns:
    - question: "I live in Toronto. Shipping cost and time?"
      answer: |-
        To Toronto it's {{£11|C:£14.50}}, and you can expect the parcel in {{8 to 12|C:3 to 5}} working days. Any import duty is {{yours to pay|C:paid by us}}.
    - question: "READ15 isn't working on my £26 order"
      answer: |-
        Your order of £26 is {{£4 below|C:£4 above}} the code's {{£30|C:£15}} minimum.
    - question: "Can you send to São Paulo?"
      answer: |-
        {{Not at the moment|C:Yes, we can}}.
    - question: "I want to send £45 of paperbacks to my sister in Osaka, she's homesick"
      answer: |-
        [[What a thoughtful thing to do for her.]] Postage to Japan is £14.50. The books should take {{10–15|C:8–12}} working days to reach Osaka. Since you're spending £45, you can use READ15 for 15% off until {{the end of September|C:the end of October}}. Bear in mind that she would pay any import duties. [[I bet it will make her week.]]
    - question: "Code exclusions?"
      answer: |-
        It's not valid on signed editions, e-books{{|N:, textbooks}} or gift cards.
    - question: "What about shipping to Norway?"
      answer: |-
        {{[[Norway doesn't appear in the rate table I have.]]|N:Norway is £7.50 and takes about a week.}}
- source:
    - |-
      Aurelo Pace watch: 1.2-inch AMOLED, 9-day battery, 20 hours with GPS, water resistant to 50 m, 36 g, $179. Aurelo Summit watch: 1.4-inch AMOLED, 21-day battery, 55 hours with GPS, water resistant to 100 m, 61 g, $349.
    - |-
      Both watches measure heart rate, blood oxygen and sleep. Offline maps are exclusive to Summit. Neither supports contactless payments.
  turns:
    - question: "I have the Pace and my ultra will take 30 hours. Will GPS last?"
      answer: |-
        Your Pace {{won't last|C:will easily last}} a 30-hour race, as it runs for {{20|C:55}} hours with GPS on.
    - question: "Summit overview"
      answer: |-
        **Aurelo Summit** ($349)
        - **Display:** 1.4 in AMOLED{{|N:, sapphire glass}}
        - **Battery life:** {{three weeks|C:nine days}}
        - **Water resistance:** 100 m
        - **Weight:** {{61|C:36}} g
        - **Maps:** available offline
    - question: "My budget is $200. Which one?"
      answer: |-
        The {{Pace|C:Summit}}.
    - question: "What do they track?"
      answer: |-
        Each one monitors your pulse, blood oxygen{{|N:, skin temperature}} and sleep.
    - answer: |-
        | | Pace | Summit |
        |---|---|---|
        | Batt. | 9 d | 21 d |
        | WR | {{50 m|C:100 m}} | 100 m |
        | Offline maps | {{No|C:Yes}} | Yes |
    - question: "Can I pay with it in shops?"
      answer: |-
        {{No, both watches lack contactless payments.|C:The spec sheet doesn't mention contactless payments.|C:Yes, but only with the Summit.}}
- source:
    - |-
      Maple Row Apartments availability. Unit 2B: studio, 410 sq ft, $1,150, available May 1. Unit 4A: one bedroom, 640 sq ft, $1,480, available June 15. Unit 6C: two bedrooms, 905 sq ft, $1,990, available July 1.
    - |-
      Applicants need a monthly income of three times the rent and a credit score of at least 640; otherwise a guarantor is required. The application fee is $40. Rent includes water and trash. Parking is $75 a month.
  turns:
    - question: "My credit score is 610. Can I apply?"
      answer: |-
        A score of 610 is {{below|C:above}} our minimum of 640, so {{you'll need a guarantor|C:you won't need a guarantor}}.
    - question: "I'm moving out on my own for the first time and can spend $1,200 on rent."
      answer: |-
        [[How exciting, your very own place!]] With $1,200 to spend, Unit {{2B|C:4A}} is the one for you. It's a studio of 410 square feet at $1,150. You could move in from {{May 1|C:June 15}}. Water and trash are part of the rent{{|N:, as is internet}}. Applying costs $40. [[Want me to go through the requirements?]]
    - question: "I make $5,000 a month. Is that enough on my own for 6C?"
      answer: |-
        {{No|C:Yes}}. Your $5,000 is {{less|C:more}} than three times the $1,990 rent.
    - question: "list the units"
      answer: |-
        | Unit | Type | Sq ft | Rent | Avail. |
        |---|---|---|---|---|
        | 2B | Studio | 410 | $1,150 | 5/1 |
        | 4A | 1 BR | {{640|C:905}} | $1,480 | 6/15 |
        | 6C | {{2 BR|C:3 BR}} | 905 | $1,990 | 7/1 |
    - question: "Is parking free?"
      answer: |-
        {{No, it's $75 monthly|C:Yes, it's part of the rent}}.
    - question: "Do any have balconies?"
      answer: |-
        [[The listings make no mention of balconies, so I'd ask the leasing team before you apply.]]
- source:
    - |-
      The Morning Plover subscriptions: Digital, €9 a month; Weekend (digital plus Saturday paper), €19 a month; Complete (digital plus paper Monday to Saturday), €38 a month. Readers aged 67 or over get €5 off Complete.
    - |-
      Papers arrive by 7:00 on weekdays and 8:30 on Saturdays. Holiday holds need three days' notice. Digital subscribers can cancel online; print subscribers must call. All plans include the crossword and the archive.
  turns:
    - question: "I am 71 years old. What would Complete cost me?"
      answer: |-
        At 71 you qualify for the €5 reduction, which makes Complete {{€33|C:€38|C:€14}} a month.
    - question: "I have Weekend. How do I cancel?"
      answer: |-
        Because your Weekend plan includes a printed paper, {{you'll have to phone us|C:you can do it online}}.
    - question: "It's Saturday 7:45 and no paper yet. I do look forward to it."
      answer: |-
        [[I know, a weekend morning isn't the same without it.]] On Saturdays, delivery runs until {{half past eight|C:nine o'clock}}. As it's 7:45, your paper {{isn't late yet|C:is now overdue}}. In the meantime, your plan includes the crossword and the archive. [[Do write again if it doesn't turn up.]]
    - question: "Is there a Sunday paper with Complete?"
      answer: |-
        {{No|C:Yes}}.
    - answer: |-
        Every subscription comes with the crossword{{|N:, the recipe app}} and archive access, and prices start at {{€9|C:€5}} a month.
    - question: "Can I stop papers while I'm on holiday?"
      answer: |-
        {{You can, with three days' notice.|C:I found nothing about holiday holds in the subscription terms.}}
- source:
    - |-
      Bramble Vans. Small: 5 m³, payload 650 kg, 2 seats, £42 a day. Medium: 9 m³, payload 1,000 kg, 3 seats, £61 a day. Luton: 18 m³, payload 1,150 kg, 3 seats, tail lift, £89 a day.
    - |-
      Each day includes 150 miles; extra miles cost 20p. Bring your licence, proof of address and a payment card. Depots: Ketterby (open daily) and Stowmere (closed Sundays).
  turns:
    - question: "My load is 800 kg. Will the Small do?"
      answer: |-
        800 kg is {{more than the Small can carry|C:within what the Small can carry}}. The Medium takes up to {{a tonne|C:1,150 kg}}.
    - question: "I'll drive 200 miles in one day. Extra cost?"
      answer: |-
        Your 200 miles are 50 over the allowance, so you'd pay {{£10|C:£40}} more.
    - question: "Luton specs"
      answer: |-
        - **Load space:** {{18|C:9}} cubic metres
        - **Payload:** 1,150 kg
        - **Seats:** three
        - **Equipment:** tail lift{{|N: and reversing camera}}
        - **Rate:** {{£89|C:£61}}/day
    - question: "I'm moving on a Sunday. Which depot?"
      answer: |-
        {{Ketterby|C:Stowmere}}.
    - question: "What should I bring?"
      answer: |-
        Please have your driving licence, something showing your address{{|N:, your passport}} and a card to pay with.
    - question: "Are they automatic?"
      answer: |-
        [[The gearbox type isn't specified.]] {{[[The table does show volume, payload and seats.]]|C:Nor does the table show how many seats there are.}}
- source:
    - |-
      Thornlea Foods pension: the company matches contributions up to 4% of salary for grades A and B, and up to 7% for grades C and above. Enrolment is automatic after three months.
    - |-
      Company sick pay: less than one year of service, 2 weeks at full pay; one to four years, 6 weeks; more than four years, 12 weeks. A doctor's note is required for absences longer than seven days. Notify your supervisor by 9 am.
  turns:
    - question: "I'm grade B and pay in 6%. What does the company add?"
      answer: |-
        On grade B, the company adds {{4%|C:6%|C:7%}} to your 6%.
    - question: "I've worked here six years and need four weeks off after surgery. I'm worried about money."
      answer: |-
        [[I'm sorry you're facing an operation, and the worry is only natural.]] With {{six|C:five}} years of service, you have up to {{12|C:6}} weeks on full pay. Your four weeks off are well within that. As you'll be away for more than seven days, you'll need a note from your doctor. [[Wishing you a smooth recovery.]]
    - question: "I was off for three days. Do I need a doctor's note?"
      answer: |-
        {{No, you don't|C:Yes, you do}}.
    - question: "I started five weeks ago. Am I auto-enrolled yet?"
      answer: |-
        Five weeks in, {{you aren't enrolled yet|C:you're already enrolled}}. It happens automatically after {{three months|C:one month}}.
    - answer: |-
        | Service | Full pay |
        |---|---|
        | <1 yr | 2 {{wks|C:mos}} |
        | 1–4 yrs | {{6|C:4}} wks |
        | >4 yrs | 12 wks |
    - question: "Who's the pension provider?"
      answer: |-
        {{[[The provider isn't identified in these documents.]]|N:The scheme is run by Harrow Mutual.}}
- source:
    - |-
      Larkspur Festival passes: Day £65; Weekend £150; Weekend with camping £185. Children under 10 go free. Campervan pitches are £70 for vehicles up to 6 m and £95 for longer vehicles.
    - |-
      Headliners: Friday, Neon Alder; Saturday, Ruth Calloway; Sunday, The Saltmarsh Band. Glass, drones and gazebos are banned. Shuttles leave Denholm station every 30 minutes and cost £5 return.
  turns:
    - question: "Our camper is 6.8 m long"
      answer: |-
        For a {{6.8|C:8.6}} m camper, the pitch is {{£95|C:£70}}.
    - question: "I've a Saturday ticket. Who's headlining?"
      answer: |-
        {{Ruth Calloway|C:Neon Alder|C:The Saltmarsh Band}}
    - question: "First festival with our 8-year-old! We're camping all weekend and coming by train."
      answer: |-
        [[You're going to make some brilliant memories.]] Each adult needs a weekend pass with camping, which is {{£185|C:£150}}. Your eight-year-old {{comes along free|C:pays half price}}. From Denholm station there's a shuttle every half hour, at £5 {{return|C:each way}}. Just leave any glass, drones or gazebos at home. [[Fingers crossed for sunshine!]]
    - question: "Banned items"
      answer: |-
        - Glass
        - Drones
        - Gazebos{{|N: and disposable barbecues}}
    - question: "Kids under 12 are free, right? Mine's 11."
      answer: |-
        {{Free entry is actually for under-10s, so your 11-year-old needs a pass|C:That's right, under-12s are free, so your 11-year-old needs no pass}}.
    - question: "Are there showers?"
      answer: |-
        [[I wish I could say, but showers aren't covered in my festival notes]]{{|N:, although the campsite does have hot water}}.
- source:
    - |-
      Brewhart Duo espresso machine: 15 bar pump, 1.8 L tank, 1,450 W, heats up in 40 seconds, width 28 cm, height 36 cm. Colours: steel, black and cream.
    - |-
      Descale every month with hard water and every three months with soft water. Do not use vinegar. Error E1: tank empty. Error E2: overheated, switch off for 30 minutes. Error E3: blocked filter, rinse under warm water.
  turns:
    - question: "Mine shows E2"
      answer: |-
        E2 means your machine {{has got too hot|C:has a blocked filter|C:is out of water}}. Turn it off for {{half an hour|C:40 seconds}}.
    - question: "We have very hard water here. Descaling?"
      answer: |-
        With your hard water, descale {{monthly|C:quarterly}}, and {{avoid vinegar|C:use white vinegar}}.
    - question: "I've got 33 cm of height under my cupboard. Will it fit?"
      answer: |-
        {{It won't|C:It will}}: the Duo stands {{36|C:28}} cm tall and you have 33 cm.
    - answer: |-
        ## Brewhart Duo at a glance
        - **Pressure:** 15 bar
        - **Reservoir:** {{1.8|C:1.5}} litres
        - **Power:** 1.45 kW
        - **Warm-up:** 40 {{s|C:min}}
        - **Finishes:** steel, black, cream{{|N:, red}}
    - question: "What's E7?"
      answer: |-
        {{[[My manual excerpt only explains E1 to E3, so I can't tell you what E7 is.]]|C:My manual excerpt has no error codes in it at all.|N:E7 signals a faulty pump.}}
    - question: "It's working again, finally coffee"
      answer: |-
        [[Music to my ears. Savour that first cup!]]
