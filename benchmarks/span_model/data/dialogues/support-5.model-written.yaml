# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      KB-204: Passwords at Dunmere Group need at least 14 characters and expire every 180 days. Five failed sign-ins lock the account for 20 minutes. Self-service reset is available in the KeyHarbor portal.
    - |-
      KB-311: Laptops are replaced after four years (engineering: three years). Standard software: mail client, VPN, PDF editor. Any other software needs line manager approval.
  turns:
    - question: "My new password is 12 characters and it keeps being rejected"
      answer: |-
        Twelve characters is {{too short|C:long enough}}: the minimum is {{14|C:10}}.
    - question: "I'm in engineering and my laptop is three and a half years old. New one?"
      answer: |-
        {{Yes, you're due one.|C:Not just yet.}} Engineering laptops get swapped after {{three|C:four}} years, and yours is three and a half.
    - question: "Locked out and I present in an hour, help!!"
      answer: |-
        [[Deep breath, we'll get through this.]] An account locks after {{five|C:three}} wrong attempts. The lock only lasts {{20|C:45}} minutes, so it should lift before your presentation. If you've forgotten the password, you can reset it yourself in KeyHarbor{{|N: with a code sent by text}}. Pick a new one with 14 or more characters. [[You'll be great up there.]]
    - question: "What comes as standard?"
      answer: |-
        The standard software is a mail client, the VPN{{|N:, a password manager}} and a PDF editor.
    - question: "Who signs off on extra software?"
      answer: |-
        {{Your line manager|C:The security team}}.
    - question: "How do I add a printer?"
      answer: |-
        [[Neither article deals with printers.]] {{[[One is about passwords, the other about laptops and software.]]|C:One is about Wi-Fi, the other about desk phones.}}
- source:
    - |-
      Stubhollow tickets for Marlow Tide at Kestrel Arena, 14 November. Floor standing $58. Lower tier $84. Upper tier $46. A service fee of $5.50 applies per ticket. Maximum six tickets per customer.
    - |-
      Doors open at 18:30. Under-14s are not allowed on the floor. Under-16s must be accompanied by an adult. Tickets may be transferred until three hours before doors. No refunds unless the event is cancelled.
  turns:
    - question: "My son is 12. Can we get floor tickets?"
      answer: |-
        At 12, your son {{can't go on the floor|C:can go on the floor}}. He could sit in the lower or upper tier, {{as long as an adult is with him|C:with or without an adult}}.
    - question: "I need 8 tickets, can I buy them all myself?"
      answer: |-
        {{No, eight is over the limit of six|C:Yes, eight is within the limit of ten}} per customer.
    - question: "price list"
      answer: |-
        | Sect. | Price | Svc. fee |
        |---|---|---|
        | Floor | $58 | $5.50 |
        | Lwr tier | {{$84|C:$46}} | $5.50 |
        | Upr tier | $46 | {{$5.50|C:$3.50}} |
    - question: "I paid $84 for my seat and now I've got flu and can't go."
      answer: |-
        [[Oh no, I'm sorry you're feeling so rough.]] Sadly your {{$84|C:$58}} can't be refunded, because refunds only happen when the show is cancelled. You can still pass the ticket to someone else. Transfers stay open until {{three hours|C:one hour}} before doors, which are at 6:30 pm. [[Rest up and get well soon.]]
    - question: "Which venue?"
      answer: |-
        {{Kestrel Arena|C:Marlow Hall}}
    - question: "Who's the support act?"
      answer: |-
        {{[[The listing names no support act.]]|N:The Paper Lanterns are opening the night.}}
- source:
    - |-
      Nimbrel R5 robot vacuum: suction 4,200 Pa; runtime 150 min; dustbin 420 ml; noise 62 dB; climbs thresholds up to 18 mm. Nimbrel R9: suction 7,000 Pa; runtime 210 min; dustbin 350 ml; noise 66 dB; climbs thresholds up to 22 mm.
    - |-
      Both models connect to 2.4 GHz Wi-Fi only. In the box: dock, spare filter, two side brushes. Replace the filter every three months, or monthly in homes with pets.
  turns:
    - question: "I have an R5 and my door sill is 20 mm. Will it get over?"
      answer: |-
        Your 20 mm sill is {{too high|C:no problem}} for the R5, which manages up to {{18|C:22}} mm.
    - question: "R9 details"
      answer: |-
        - **Suction:** 7 kPa
        - **Runtime:** {{3.5 hours|C:2.5 hours}}
        - **Bin:** {{350|C:420}} ml
        - **Noise level:** 66 dB
        - **Wi-Fi:** {{2.4 GHz only|C:2.4 and 5 GHz}}
    - question: "We have two cats. How often do I change the filter?"
      answer: |-
        With two cats at home, change it {{once a month|C:every three months}}.
    - question: "Which is quieter?"
      answer: |-
        The {{R5|C:R9}}.
    - question: "What's included?"
      answer: |-
        Along with the robot you get a dock, {{an extra filter|C:three extra filters}}{{|N:, a remote control}} and a pair of side brushes.
    - question: "Do the docs give noise levels and prices?"
      answer: |-
        {{[[Noise levels are listed for both models]]|C:Noise levels are listed only for the R9}}, [[but I don't see any prices.]]
- source:
    - |-
      Parsley Post meal kits, weekly price: 2 people, 3 meals: $54. 2 people, 5 meals: $82. 4 people, 3 meals: $96. 4 people, 5 meals: $145.
    - |-
      Delivery days: Northvale on Mondays, Eastmere on Wednesdays, Southwick on Fridays. Skip a week at least five days before delivery. Subscriptions can be paused for up to eight weeks. Report missing ingredients within 48 hours for account credit.
  turns:
    - question: "We're a family of four and want three dinners a week."
      answer: |-
        Three meals for the four of you comes to {{$96|C:$54|C:$145}} a week.
    - question: "I'm in Eastmere, when does my box come?"
      answer: |-
        In Eastmere, your box arrives on {{Wednesdays|C:Mondays|C:Fridays}}.
    - question: "I'm away for six weeks caring for my mum. I'm in Southwick. Do I have to cancel?"
      answer: |-
        [[That's a lot to have on your plate, and I hope she's doing okay.]] There's no need to cancel. You can pause for as long as {{eight|C:twelve}} weeks, so your six weeks away fit. When you're back, Southwick deliveries are on {{Fridays|C:Wednesdays}}.{{|N: Your first box back will be 20% off.}} [[Look after yourself too.]]
    - question: "Delivery is in two days, can I still skip?"
      answer: |-
        {{No, it's too late|C:Yes, there's still time}}.
    - answer: |-
        | Ppl | 3 meals/wk | 5 meals/wk |
        |---|---|---|
        | 2 | $54 | {{$82|C:$96}} |
        | 4 | $96 | $145 |
    - question: "the basil was missing from today's box"
      answer: |-
        [[Apologies for the missing basil!]] {{Report it within two days and you'll get credit on your account.|C:Our policy doesn't say what to do about missing ingredients.|C:Report it within a week and you'll get a cash refund.}}
- source:
    - |-
      Loomfield Rewards tiers, by yearly spend. Cotton: under £200, 1 point per £1. Linen: £200 to £599, 2 points per £1. Silk: £600 or more, 3 points per £1.
    - |-
      Linen members get free returns. Silk members get free returns, free hemming and early sale access. Points expire after 18 months. Gift card purchases do not earn points.
  turns:
    - question: "I've spent £430 this year. What tier am I?"
      answer: |-
        Your £430 puts you in **{{Linen|C:Silk|C:Cotton}}**, where each pound earns {{two points|C:three points}}.
    - question: "Just made Silk! What do I get?"
      answer: |-
        [[Hooray, welcome to the top!]] As a Silk member you have:
        - {{3|C:2}} points for every £1
        - Returns at no charge
        - Free hemming{{|N: and a birthday voucher}}
        - Early entry to sales
    - question: "I bought a £50 gift card. How many points?"
      answer: |-
        {{None|C:50|C:100}}.
    - question: "I'm Linen, is hemming free for me?"
      answer: |-
        {{It isn't, as that perk belongs to Silk|C:It is, as that perk starts at Linen}}. Your Linen status does give you free returns.
    - question: "What's a point worth?"
      answer: |-
        {{[[The programme pages don't put a cash value on points.]]|N:Each point is worth one penny.}} They expire after {{a year and a half|C:a year}}.
    - answer: |-
        | Tier | Spend/yr | Pts per £ |
        |---|---|---|
        | Cotton | <£200 | 1 |
        | Linen | £200–599 | 2 |
        | Silk | {{£600+|C:£800+}} | 3 |
- source:
    - |-
      Redgum Rentals late returns: up to 29 minutes, no charge; 30 minutes to 2 hours, $25; more than 2 hours, one extra day's rental. Cars returned without a full tank are charged $3.10 per litre.
    - |-
      Cover options. Basic: included, excess $4,000. Mid: $17 per day, excess $1,000. Total: $29 per day, no excess. Only Total covers tyres and windscreens. Child seats cost $8 per day.
  turns:
    - question: "I'm going to be about 50 minutes late"
      answer: |-
        [[Thanks for the heads-up.]] Being {{50|C:15}} minutes late {{means a $25 charge|C:costs you nothing|C:means paying for an extra day}}.
    - question: "I took Mid cover and a stone cracked the windscreen. I'm a bit shaken."
      answer: |-
        [[That must have given you a real fright.]] [[I'm relieved you're able to message.]] Your Mid cover {{doesn't extend to|C:fully covers}} windscreens. The option that includes glass and tyres is Total. The excess on your plan is {{$1,000|C:$4,000}}. [[Please take a moment before you drive on.]]
    - question: "Cover options side by side?"
      answer: |-
        | Opt. | $/day | Excess | Tyres & w/screen |
        |---|---|---|---|
        | Basic | incl. | $4k | N |
        | Mid | {{17|C:8}} | $1k | N |
        | Total | 29 | $0 | {{Y|C:N}} |
    - question: "child seat per day?"
      answer: |-
        {{$8|C:$17}}
    - question: "I have Basic. What's my excess?"
      answer: |-
        On Basic, your excess is {{$4,000|C:$1,000|C:zero}}{{|N:, or $6,000 on unsealed roads}}.
    - question: "What if I don't refuel?"
      answer: |-
        {{You'll be billed $3.10 a litre.|C:The terms are silent on refuelling charges.|C:You'll be billed $3.10 a gallon.}}
- source:
    - |-
      Corvid Court repairs. Emergency (no heating, gas smell, burst pipe): attended within 4 hours; call 555-0142. Urgent (broken fridge, blocked sink): within 2 working days. Routine (dripping tap, loose handle): within 15 working days.
    - |-
      Tenants replace light bulbs and smoke alarm batteries themselves. A replacement key costs £18 and a replacement fob £35. The building manager is Odile Brandt; the caretaker is Femi Larsson.
  turns:
    - question: "My fridge died this morning. How long will I wait?"
      answer: |-
        A broken fridge counts as {{urgent|C:routine}}, so someone should be with you within {{two working days|C:four hours}}.
    - question: "No heating and I've got a newborn here"
      answer: |-
        [[I'm so sorry, that's the last thing you need with a new baby.]] Having no heating is treated as an emergency. Please ring {{555-0142|C:555-0124}} now. Someone will attend within four hours{{|N: and bring portable heaters}}. [[Try to keep cosy in the meantime.]]
    - question: "Who is the caretaker?"
      answer: |-
        {{Femi Larsson|C:Odile Brandt}}.
    - question: "Lost my fob at the gym"
      answer: |-
        A new fob to replace the one you lost {{at the gym|C:on the bus}} is {{£35|C:£18}}.
    - question: "What's down to me?"
      answer: |-
        You look after changing light bulbs{{|N:, fuses}} and the batteries in the smoke alarm.
    - question: "When are bins collected?"
      answer: |-
        [[Bin days aren't part of the repairs information I was given. You could try asking a neighbour.]]
- source:
    - |-
      Veldt & Oakes expenses policy. Hotel cap per night: London £190, other UK cities £125, abroad £160. Evening meal cap: £30. Mileage: 42p per mile. Alcohol, fines and minibar charges are never reimbursed.
    - |-
      Submit claims within 60 days. Claims up to £500 are approved by the team lead; larger claims go to the finance director. Receipts are required for items over £10.
  turns:
    - question: "Found a hotel in Leeds for £150 a night. OK?"
      answer: |-
        At £150, your Leeds hotel is {{above|C:below}} the nightly cap of {{£125|C:£190|C:£160}}.
    - question: "My claim is £740. Who approves?"
      answer: |-
        {{The finance director|C:Your team lead}}.
    - question: "I lost the receipt for a £7 sandwich"
      answer: |-
        [[No need to fret.]] For a £7 sandwich you {{don't need a receipt|C:still need a receipt}}; the threshold is {{£10|C:£30}}.
    - answer: |-
        **Expense limits**
        - **Hotel, London:** £190/night
        - **Hotel, overseas:** {{£160|C:£125}}/night
        - **Dinner:** £30{{|N: including tip}}
        - **Driving:** {{£0.42|C:£0.45}} a mile
    - question: "What will never be paid back?"
      answer: |-
        Alcohol, fines{{|N:, laundry}} and anything from the minibar.
    - question: "Does it talk about train class or deadlines?"
      answer: |-
        [[Train class doesn't come up in the policy.]] {{The deadline for claims is 60 days.|C:No claim deadline is stated either.}}
