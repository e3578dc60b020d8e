# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Skyloft Drive plans. Solo: 200 GB, 1 user, $3 a month, deleted files kept 30 days. Household: 2 TB, 6 users, $11 a month, deleted files kept 90 days. Studio: 8 TB, 15 users, $34 a month, deleted files kept 365 days.
    - |-
      Annual subscriptions are refundable in full within 14 days of purchase. Monthly subscriptions are not refundable. Accounts over quota become read-only.
  turns:
    - question: "I'm on Solo and deleted my thesis folder 12 days ago. Please tell me it's not gone"
      answer: |-
        [[I can imagine how your stomach dropped.]] [[Here's the good news.]] On Solo, deleted files are held for {{30|C:90}} days. You removed the folder {{12|C:21}} days ago, so it's still within that period. [[I'd get it back today, just for peace of mind.]] [[Best of luck with the thesis!]]
    - question: "I have 900 GB of photos. Cheapest plan that fits?"
      answer: |-
        For 900 GB, go with {{Household|C:Solo|C:Studio}}, at {{$11|C:$3}} per month.
    - question: "I bought an annual plan three weeks ago. Refund?"
      answer: |-
        Three weeks is {{past|C:within}} the refund period for annual plans, which is {{two weeks|C:30 days}}.
    - answer: |-
        | Plan | Cap. | Users | $/mo |
        |---|---|---|---|
        | Solo | 200 {{GB|C:TB}} | 1 | 3 |
        | Household | 2 TB | {{6|C:15}} | 11 |
        | Studio | 8 TB | 15 | 34 |
    - question: "Can I still upload when I'm over quota?"
      answer: |-
        {{No|C:Yes}}.
    - question: "Where are your servers?"
      answer: |-
        {{[[Server locations aren't something these pages go into.]]|N:I'm not certain of the cities, but they are all in Canada.}}
- source:
    - |-
      Pedalis Urbo e-bike: 250 W hub motor, 420 Wh removable battery, range up to 70 km, weight 21 kg, maximum rider weight 115 kg. Full charge in 4.5 hours. Supplied with mudguards, lights and a kickstand.
    - |-
      Frame sizes by rider height: S 155–167 cm, M 168–180 cm, L 181–195 cm. Warranty: frame five years, motor two years, battery 18 months.
  turns:
    - question: "I'm 176 cm. Size?"
      answer: |-
        At {{176|C:167}} cm, you need a {{medium|C:large|C:small}} frame.
    - question: "Give me the key numbers"
      answer: |-
        * **Motor:** 250 W, {{hub-mounted|C:mid-drive}}
        * **Battery:** 420 Wh, {{removable|C:built in}}
        * **Range:** 70 km max.
        * **Weight:** 21 kg
        * **Charge time:** {{4 h 30 min|C:4 h 50 min}}
    - question: "My bike is three years old and the motor has stopped."
      answer: |-
        [[That's a real nuisance.]] After three years your motor is {{out of warranty|C:still under warranty}}, since it's guaranteed for {{two|C:five}} years.
    - question: "I weigh 102 kg, is that ok?"
      answer: |-
        {{Yes|C:No}}, 102 kg is {{under|C:over}} the rider limit.
    - question: "Accessories included?"
      answer: |-
        It comes with mudguards, lights{{|N:, a rear rack}} and a kickstand.
    - question: "What brakes, and how heavy is it?"
      answer: |-
        {{[[The sheet leaves out the brake type.]]|N:It has hydraulic disc brakes.}} {{The bike weighs 21 kg.|C:The bike's weight is not listed.}}
- source:
    - |-
      Wrenfield Science Centre memberships, per year: Individual £45 (one adult); Duo £75 (two adults); Family £110 (two adults and up to three children). Members get unlimited entry, 15% off in the shop and priority booking.
    - |-
      Planetarium shows cost £6, or £3 for members, and are not open to children under 4. School groups need one adult per eight pupils and must book three weeks ahead.
  turns:
    - question: "It's me, my wife and our two kids. Which membership?"
      answer: |-
        For two adults and {{two|C:three}} children, the Family membership fits, at {{£110|C:£75}} a year.
    - question: "Can my 3 year old see the planetarium show?"
      answer: |-
        {{Sadly not|C:Of course}}: the minimum age is {{four|C:two}}, and your little one is three.
    - question: "I teach a class of 24 and it's my first trip, bit nervous"
      answer: |-
        [[First trips are always a bit daunting, and you're asking the right questions.]] We ask for one adult for every eight pupils. For your class of 24, that means {{three|C:two}} adults. Please book at least {{three weeks|C:three days}} in advance. Planetarium shows are £6 at the standard price, if you'd like to add one. [[We'd love to see your class.]]
    - question: "Member perks?"
      answer: |-
        - Visit as often as you like
        - {{15%|C:10%}} shop discount{{|N: and free parking}}
        - Priority booking
        - Half-price planetarium shows
    - question: "I'm a member. Planetarium price?"
      answer: |-
        {{£3|C:£6|C:Free}}.
    - question: "what time do you close"
      answer: |-
        [[I have no opening hours to hand.]] {{[[My pages are about memberships, the planetarium and school visits.]]|C:My pages are only about the café and the car park.}}
- source:
    - |-
      Noodle Heron delivery zones. Old Town: $2 fee, $15 minimum, about 25 minutes. Riverside: $4 fee, $25 minimum, about 40 minutes. Hillcrest: $6 fee, $35 minimum, about 55 minutes. Last orders at 9:45 pm.
    - |-
      Allergens. Dan dan noodles ($13): peanuts, wheat, soy. Prawn laksa ($16): shellfish, egg. Tofu rice bowl ($12): soy, sesame. All dishes are prepared in one kitchen, and we cannot rule out traces.
  turns:
    - question: "I'm in Riverside and my order is $16. Will you deliver?"
      answer: |-
        Your $16 order {{falls short of|C:meets}} the Riverside minimum of {{$25|C:$15}}.
    - question: "I'm allergic to sesame. What should I avoid?"
      answer: |-
        With your {{sesame|C:shellfish}} allergy, steer clear of the {{tofu rice bowl|C:prawn laksa}}. Everything is cooked in the same kitchen, so {{traces are possible in other dishes|C:the other dishes are guaranteed trace-free}}.
    - question: "How long to Hillcrest?"
      answer: |-
        Roughly {{55|C:40}} minutes.
    - answer: |-
        | Zone | Fee | Min. order | ETA |
        |---|---|---|---|
        | Old Town | $2 | $15 | ~25 min |
        | Riverside | {{$4|C:$6}} | $25 | ~40 min |
        | Hillcrest | $6 | {{$35|C:$25}} | ~55 min |
    - question: "allergens in dan dan?"
      answer: |-
        Peanuts, wheat{{|N:, celery}} and soy.
    - question: "Got calorie counts?"
      answer: |-
        {{[[Calories aren't shown on the menu I can see.]]|C:Yes, the menu shows calories beside each dish.}}
- source:
    - |-
      Calder Mills overtime: hours beyond 38 per week are paid at 1.5 times the base rate. Sunday hours are paid at double time. Night shifts earn an extra $2.75 per hour. Timesheets are due Monday at noon.
    - |-
      Pay errors above $150 are corrected by a separate payment within three business days. Smaller errors are corrected in the next regular pay run. Payroll contact: Ines Okafor. Benefits contact: Tom Varga.
  turns:
    - question: "I was underpaid by $310 and rent is due. I'm really stressed."
      answer: |-
        [[I'm truly sorry, nobody should have to chase their own pay.]] Your shortfall of $310 is above the $150 threshold. That means it gets fixed {{with a separate payment|C:in the next regular pay run}}. You should have the money within {{three|C:five}} business days. The person to speak to in payroll is {{Ines Okafor|C:Tom Varga}}. [[Shall I help you word a message?]]
    - question: "I did 42 hours last week, Monday to Friday. Any overtime?"
      answer: |-
        Yes, {{four|C:two}} of your 42 hours are overtime, paid at {{time and a half|C:double time}}.
    - question: "My base is $20. What do I get on a Sunday?"
      answer: |-
        {{$40|C:$30}} an hour.
    - question: "My pay was $45 short"
      answer: |-
        The missing $45 will be {{added to your next normal pay|C:sent separately within three business days}}.
    - answer: |-
        - **OT:** 1.5× after {{38|C:40}} hrs/wk
        - **Sun.:** 2×
        - **Nights:** +$2.75/{{hr|C:shift}}
        - **Timesheets:** by 12:00 Mon.
    - question: "And public holiday rates?"
      answer: |-
        {{[[No public holiday rate appears in this policy.]]|N:Public holidays are paid at 2.5 times base.}} [[Payroll would be the ones to ask.]]
- source:
    - |-
      Gildersome Theatre exchanges: more than 7 days before the performance, free; 2 to 7 days before, £4 per ticket; under 48 hours, not possible. Friends of the Theatre never pay exchange fees.
    - |-
      The Winter Orchard runs 2 hours 20 minutes including one interval. Contains strobe lighting and haze. Captioned performance: 9 February. Audio-described performance: 16 February. Under-26s pay £12 on Tuesdays.
  turns:
    - question: "My show is in 4 days, I'm not a Friend. Can I swap?"
      answer: |-
        With four days to go you can exchange, {{for £4 a ticket|C:free of charge|C:for £12 a ticket}}.
    - question: "I'm 22 and want to come on a Friday. Do I get the £12 ticket?"
      answer: |-
        You're the right age at 22, {{but the £12 price is for Tuesdays, not Fridays|C:and the £12 price is valid on Fridays too}}.
    - question: "My husband is hard of hearing and we haven't been to a play in years."
      answer: |-
        [[It would be a joy to welcome you both back.]] There's a captioned performance of The Winter Orchard on {{February 9th|C:February 16th}}. The play lasts two hours and twenty minutes, with {{one interval|C:two intervals}}. Do be aware that it uses strobe lights{{|N:, gunshots}} and haze. [[Would that date suit you?]]
    - question: "Can I exchange tickets for tonight?"
      answer: |-
        {{No|C:Yes}}.
    - question: "Does it say how long the play is?"
      answer: |-
        {{It does: 140 minutes with the interval.|C:No, the running time isn't given.}}
    - question: "You've been so kind"
      answer: |-
        [[That's sweet of you to say. Enjoy the show!]]
- source:
    - |-
      Retrona trade-in values. Axil 12: good condition $210, cracked screen $85. Axil 13: good condition $320, cracked screen $140. Axil 14: good condition $465, cracked screen $205. Phones that do not power on are recycled without payment.
    - |-
      Quotes are valid for 21 days. Before posting, back up your data, sign out of your account and remove the SIM. Payment is by bank transfer or store voucher; vouchers add 10%.
  turns:
    - question: "I have an Axil 13 with a cracked screen"
      answer: |-
        Your cracked Axil {{13|C:14}} is worth {{$140|C:$320|C:$85}}.
    - question: "My quote is 25 days old. Still good?"
      answer: |-
        {{It has expired|C:It's still valid}}, because quotes last {{three weeks|C:a month}} and yours is 25 days old.
    - question: "What do I do before sending it?"
      answer: |-
        1. Make a backup.
        2. Log out of your account.
        3. {{Take out|C:Leave in}} the SIM card.{{|N: Then charge the phone to at least 50%.}}
    - answer: |-
        | Model | Good cond. | Cracked scr. |
        |---|---|---|
        | Axil 12 | $210 | $85 |
        | Axil 13 | $320 | $140 |
        | Axil 14 | {{$465|C:$456}} | {{$205|C:$210}} |
    - question: "My Axil 12 won't switch on at all. How much?"
      answer: |-
        {{Nothing|C:$85|C:$210}}.
    - question: "How do I get paid?"
      answer: |-
        You can choose a bank transfer{{|N:, a cheque}} or a store voucher, and the {{voucher|C:transfer}} is worth 10% more.
- source:
    - |-
      Lindqvist Legal IT. Mailbox limits: staff 50 GB, partners 100 GB, contractors 10 GB. Attachments are limited to 25 MB; send larger files through FileFerry, whose links expire after seven days.
    - |-
      The help desk is staffed 07:30–19:00 on weekdays, on extension 4410. Report phishing to security on extension 4499. VPN access from abroad must be requested ten working days before travel.
  turns:
    - question: "I need to email a 60 MB bundle"
      answer: |-
        At 60 MB, your bundle is {{too big to attach|C:fine to attach}}. Use FileFerry, where the link stays live for {{a week|C:ten days}}.
    - question: "I'm a contractor, how big is my mailbox?"
      answer: |-
        As a contractor you have {{10|C:50|C:100}} GB.
    - question: "I think I just got a phishing mail and I feel silly for opening it"
      answer: |-
        [[Please don't feel silly.]] [[Speaking up was exactly the right move.]] Report it to security on extension {{4499|C:4410}}.{{|N: They will scan your laptop within the hour.}} For anything else, the help desk is there on weekdays from 7:30 am to {{7 pm|C:9 pm}}. [[Thanks for being so alert.]]
    - question: "I fly to Lisbon in three working days. Am I in time to request VPN?"
      answer: |-
        {{Unfortunately not|C:Yes, just about}}. Requests need {{ten|C:two}} working days' notice, and you leave for {{Lisbon|C:Madrid}} in three.
    - question: "Help desk staffed on Sunday?"
      answer: |-
        {{No|C:Yes}}.
    - question: "Is there guidance on mailbox size for interns?"
      answer: |-
        {{[[Limits are given for staff, partners and contractors, but interns aren't named.]]|C:The guidance contains no mailbox limits for anyone.|N:Interns get 5 GB.}}
