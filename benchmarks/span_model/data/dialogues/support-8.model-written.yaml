# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Oakhatch Furniture financing. Orders of $300 to $999: 6 months interest-free. Orders of $1,000 to $2,499: 12 months interest-free. Orders of $2,500 or more: 24 months interest-free. Applicants must be 18 or older.
    - |-
      Doorstep delivery is $39. Room-of-choice delivery is $79. Delivery with assembly is $139. Old sofa removal costs $55. Made-to-order items can be cancelled only within 72 hours of ordering.
  turns:
    - question: "The sofa I want is $1,800. How long can I spread it?"
      answer: |-
        An $1,800 sofa can be paid off over {{a year|C:two years|C:six months}} with no interest.
    - question: "Can I finance a $220 stool?"
      answer: |-
        {{No|C:Yes}}.
    - question: "I've a bad back and live alone, I can't build anything or shift my old couch."
      answer: |-
        [[Please don't risk your back over it.]] For {{$139|C:$79}}, we'll deliver your furniture and put it together. We can take the old couch away too. That's another {{$55|C:$39}}{{|N:, and we donate it to charity}}. [[Should I note both of those for you?]]
    - question: "I ordered a made-to-order chair yesterday. Can I cancel?"
      answer: |-
        As you ordered {{yesterday|C:this morning}}, you {{still can|C:no longer can}}. The cut-off is three days after ordering.
    - answer: |-
        | Svc. | USD |
        |---|---|
        | Doorstep | 39 |
        | Rm. of choice | {{79|C:55}} |
        | Del. w/ assembly | 139 |
    - question: "Is there an age rule for financing?"
      answer: |-
        {{You have to be at least 18.|C:The financing page sets out no age requirement.|C:You have to be at least 21.}}
- source:
    - |-
      Tellurin Mobile plans. Spark: 5 GB, £8. Glow: 30 GB, £14. Blaze: unlimited data, £23. All are monthly and include unlimited calls, texts and voicemail.
    - |-
      Roaming per day: Spain and France £2; Turkey £5; United States £7. Blaze customers roam free in Spain and France. A 3 GB data add-on costs £6. Unused data rolls over on Glow only.
  turns:
    - question: "I'm on Glow and off to Turkey"
      answer: |-
        On Glow, using your phone in Turkey costs {{£5|C:£2|C:£7}} a day. [[Safe travels!]]
    - question: "I've got Blaze. Roaming charge in France?"
      answer: |-
        {{None|C:£2 a day}}.
    - question: "I use about 18 GB a month and I'm on Spark. Keep running out."
      answer: |-
        [[Running dry mid-month is so annoying.]] Spark only gives you {{5|C:3}} GB, far less than the 18 GB you use. Glow would cover you with 30 GB. It's {{£14|C:£23}} a month, and whatever you don't use {{carries over|C:is lost}}. Calls and texts stay unlimited. [[Fancy making the switch?]]
    - question: "What do all plans have?"
      answer: |-
        Unlimited calls, texts{{|N:, picture messages}} and voicemail.
    - answer: |-
        | Plan | Data | £/mo | Rollover |
        |---|---|---|---|
        | Spark | 5 GB | {{8|C:6}} | {{No|C:Yes}} |
        | Glow | 30 GB | 14 | Yes |
        | Blaze | Unltd | 23 | No |
    - question: "Roaming in India?"
      answer: |-
        {{[[India isn't among the destinations priced here.]]|C:India is listed alongside the United States.}} [[Do check with us before you fly.]]
- source:
    - |-
      Port Ansel Maritime Museum. Floor 1: Shipwrecks. Floor 2: Navigation. Floor 3: Whaling and the café. All floors have lift access. The submarine tour involves ladders, lasts 45 minutes and requires a minimum height of 120 cm.
    - |-
      Entry is €15. Groups of 10 or more pay €11 each. The submarine tour is €8 extra. Audio guides (€4) are available in English, Dutch and Polish. One carer per disabled visitor enters free.
  turns:
    - question: "My boy is 112 cm. Can he go in the submarine?"
      answer: |-
        At 112 cm, he's {{not quite tall enough|C:just tall enough}}; the tour's minimum is {{1.2 m|C:1.1 m}}.
    - question: "We're a club of 13. Price each?"
      answer: |-
        With {{13|C:30}} of you, it's {{€11|C:€15|C:€8}} per person.
    - question: "I use a wheelchair and my carer is coming with me. How will it be?"
      answer: |-
        [[Thanks for checking ahead, we'd be delighted to have you.]] A lift serves {{every floor|C:the first two floors only}}. Your own ticket is €15, and your carer {{pays nothing|C:pays €11}}. One thing to know is that the submarine tour involves ladders. When you want a break, the café is on the {{third|C:first}} floor. [[Is there anything else I can look up for your day?]]
    - question: "Audio guide languages?"
      answer: |-
        English, Dutch{{|N:, German}} and Polish.
    - question: "Where's the navigation gallery?"
      answer: |-
        Floor {{2|C:1|C:3}}.
    - question: "May I take photos?"
      answer: |-
        {{[[I see no photography rules in the visitor guide.]]|N:You may, provided the flash is off.}}
- source:
    - |-
      Quenby Health service desk priorities. P1 (whole site affected): response in 15 minutes, fix in 4 hours. P2 (one team affected): response in 1 hour, fix in 8 hours. P3 (one user affected): response in 4 hours, fix in 3 days.
    - |-
      Loan laptops can be borrowed for up to 14 days from Room G12. New starter accounts need five working days' notice. Starters receive a laptop, a headset and a security key.
  turns:
    - question: "Our whole team can't open the rota, other teams are fine"
      answer: |-
        With just your team affected, this is a {{P2|C:P1|C:P3}}. Expect a response within {{an hour|C:15 minutes}} and a fix within eight hours.
    - question: "Can I borrow a laptop for 10 days?"
      answer: |-
        {{Yes, ten days is within|C:No, ten days is beyond}} the loan limit. Laptops are lent out from Room {{G12|C:G14}}.
    - question: "SLA table please"
      answer: |-
        | Pri. | Scope | Resp. | Fix |
        |---|---|---|---|
        | P1 | Site | 15 min | {{4 h|C:1 h}} |
        | P2 | Team | 1 h | 8 h |
        | P3 | 1 user | 4 h | {{3 d|C:3 h}} |
    - question: "My new hire Anouk starts in two weeks. What do I need to know?"
      answer: |-
        [[Great that you're growing the team!]] We need {{five|C:fourteen}} working days to set up an account. Since {{Anouk|C:Annika}} starts in two weeks, you have enough time. The starter kit is a laptop, a headset{{|N:, a second monitor}} and a security key. [[I hope the first day goes brilliantly.]]
    - question: "It's only me affected. Priority?"
      answer: |-
        {{P3|C:P2}}
    - question: "Is there a P4?"
      answer: |-
        {{[[The document describes just P1, P2 and P3.]]|C:The document describes five levels, P1 to P5.}}
- source:
    - |-
      The Copper Quince Sunday brunch: adults $36; ages 5 to 12 $15; under 5 free. Seatings at 10:00 and 12:30. Tables are held for 15 minutes. An 18% gratuity is added for parties of eight or more.
    - |-
      Brunch includes the omelette station, pastries, smoked fish and coffee. Bottomless mimosas are $19 extra. Dogs are welcome on the terrace only. Bringing your own cake costs $2 per guest.
  turns:
    - question: "My twins are 9. What do they pay?"
      answer: |-
        Your nine-year-olds {{pay $15 each|C:eat free|C:pay $36 each}}.
    - question: "Six adults for Mum's 80th, and we're bringing a cake."
      answer: |-
        [[Eighty, how marvellous!]] Brunch is $36 for each of the six of you. Bringing your cake adds {{$2 a head|C:$2 in total}}. With a party of six, {{no automatic gratuity is added|C:an 18% gratuity is added}}. You can sit down at either 10:00 or {{12:30|C:1:30}}. [[Please wish her a very happy birthday from us.]]
    - question: "We'll be 10 minutes late, will we lose the table?"
      answer: |-
        {{No|C:Yes}}.
    - question: "What's in the price?"
      answer: |-
        - Omelette station
        - Pastries{{|N: and waffles}}
        - Smoked fish
        - {{Coffee|C:Bottomless mimosas}}
    - question: "Can my beagle come?"
      answer: |-
        Your {{beagle|C:poodle}} is welcome {{out on the terrace|C:anywhere in the restaurant}}.
    - question: "dress code?"
      answer: |-
        [[There's no word on a dress code in the brunch details.]]{{|N: Most guests go for smart casual.}}
- source:
    - |-
      Heskett Properties early termination fee: leaving in months 1 to 6 of the lease, two months' rent; months 7 to 11, one month's rent. The fee is waived for military relocation.
    - |-
      Renewal increases: 12-month lease, 3%; 6-month lease, 5%; month-to-month, 9%. Renewal offers are sent 90 days before expiry. Move-out deductions: carpet cleaning $120, repainting $200 per room, unreturned keys $30.
  turns:
    - question: "I'm in month 9 and pay $1,350. What does leaving cost?"
      answer: |-
        In month nine the fee is {{one month's rent|C:two months' rent}}, which for you is {{$1,350|C:$2,700}}.
    - question: "The army is relocating me and I'm only four months in."
      answer: |-
        [[That's a big change, and I hope the move treats you kindly.]] Normally, leaving in month four would cost {{two months'|C:three months'}} rent. Because yours is a military relocation, the fee is {{waived entirely|C:cut in half}}. Do remember to hand in your keys, or $30 will be deducted. [[All the very best at your next posting.]]
    - question: "I pay $1,000 now. New rent if I renew for a year?"
      answer: |-
        {{$1,030|C:$1,050|C:$1,090}}.
    - answer: |-
        | Term | Incr. |
        |---|---|
        | 12 mo. | 3% |
        | 6 mo. | {{5%|C:6%}} |
        | M2M | {{9%|C:5%}} |
    - question: "What might be deducted when I go?"
      answer: |-
        - **Carpets:** {{$120|C:$200}}
        - **Paint:** $200 {{per room|C:for the whole home}}
        - **Missing keys:** $30{{|N:, plus a locksmith's fee}}
    - question: "When will I hear about renewing?"
      answer: |-
        {{Your offer goes out 90 days before the lease ends.|C:The policy doesn't state when renewal offers are sent.}}
- source:
    - |-
      Pixmere J200 printer: inkjet, 12 pages per minute, 100-sheet tray, manual duplex, uses cartridge 41. Pixmere L600 printer: laser, 32 pages per minute, 250-sheet tray, automatic duplex, uses toner 77.
    - |-
      Refill plans: Light, 50 pages a month, $2.50; Regular, 150 pages, $6; Busy, 500 pages, $15. Refill plans are available for inkjet models only. Both printers connect by USB and Wi-Fi.
  turns:
    - question: "I have a J200 and print around 120 pages a month. Which plan?"
      answer: |-
        For 120 pages a month on your J200, {{Regular|C:Light}} is the best match, at {{$6|C:$15}}.
    - question: "Can I get a refill plan for my L600?"
      answer: |-
        Your L600 is {{a laser printer, so it isn't eligible|C:an inkjet, so it is eligible}}.
    - question: "What do I buy for the J200?"
      answer: |-
        {{Cartridge 41|C:Toner 77}}.
    - question: "Tell me about the L600"
      answer: |-
        - **Type:** {{laser|C:inkjet}}
        - **Speed:** {{32|C:12}} ppm
        - **Paper capacity:** 250 sheets
        - **Two-sided printing:** automatic
        - **Connections:** USB, Wi-Fi{{|N:, Ethernet}}
    - question: "Do they scan?"
      answer: |-
        {{[[Scanning isn't referred to for either model.]]|N:Both have a flatbed scanner.|C:The sheet lists scanning for the L600 only.}}
    - answer: |-
        | Plan | Pgs/mo | Cost |
        |---|---|---|
        | Light | 50 | $2.50 |
        | Reg. | {{150|C:250}} | $6 |
        | Busy | 500 | $15 |
- source:
    - |-
      Westerlode Rail delay compensation: 15 to 29 minutes, 25% of the fare; 30 to 59 minutes, 50%; 60 minutes or more, 100%. Claim within 28 days with a photo of your ticket.
    - |-
      Saver tickets are non-refundable and can be changed for £10. Flex tickets can be refunded or changed free of charge. Bicycles travel free but need a reservation.
  turns:
    - question: "My train was 40 minutes late and I paid £36."
      answer: |-
        A 40-minute delay earns {{half|C:a quarter|C:all}} of your £36 fare back, so {{£18|C:£9}}.
    - question: "We were 75 minutes late and I missed my friend's wedding vows."
      answer: |-
        [[I'm dreadfully sorry; no refund can give you that moment back.]] For a delay of {{75|C:57}} minutes you're owed {{the whole fare|C:half the fare}}. You have four weeks to make the claim. Include a photo of your ticket{{|N: and your bank statement}}. [[I hope you still got to celebrate with them.]]
    - question: "I have a Saver. Can I get a refund if my plans change?"
      answer: |-
        {{Your Saver can't be refunded|C:Your Saver can be refunded}}, though you can change it {{for £10|C:at no cost}}.
    - question: "The delay was five weeks ago. Can I still claim?"
      answer: |-
        {{No|C:Yes}}.
    - question: "What about bikes and dogs?"
      answer: |-
        Bikes go free{{, provided you reserve|C: with no need to reserve}}. {{[[Dogs don't feature in the conditions I can see.]]|N:Up to two dogs can travel with you.}}
    - question: "ok that's all for today"
      answer: |-
        [[Right you are. May your next journey run on time!]]
