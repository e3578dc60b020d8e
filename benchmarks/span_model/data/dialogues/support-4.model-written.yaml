# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Fernwick Home delivery rates
      Order value under $40: $6.95
      Order value $40 to $89.99: $3.95
      Order value $90 and above: free
    - |-
      Returns are accepted within 45 days of delivery. Sale items are refunded as store credit only. Mattresses, cut fabric and monogrammed goods cannot be returned. Refunds are issued within seven business days of the parcel reaching our warehouse.
  turns:
    - question: "My basket comes to $72. What will shipping be?"
      answer: |-
        With a basket of {{$72|C:$27}}, you'll pay {{$3.95|C:$6.95|C:nothing}} for shipping.
    - question: "The lamp came 20 days ago and I got it in the sale. It's just too big, sadly."
      answer: |-
        [[Oh, what a shame when something doesn't suit the room!]] Your lamp arrived 20 days ago, so you're {{comfortably inside|C:already outside}} the 45-day return window. Because you bought it on sale, the money comes back {{as store credit|C:to your card}}. We issue that within {{seven|C:three}} business days once the warehouse has your parcel. [[Would you like a hand finding a smaller one?]]
    - question: "What can't I send back?"
      answer: |-
        [[Here are the exceptions:]]
        - Mattresses
        - Fabric that has been cut{{|N: and opened candles}}
        - {{Anything with a monogram|C:Anything bought on sale}}
    - question: "I'm spending $104, is delivery free?"
      answer: |-
        {{Yes|C:No}}.
    - question: "rates in a table pls"
      answer: |-
        | Order amt. | Ship. fee |
        |---|---|
        | < $40 | {{$6.95|C:$5.95}} |
        | $40–89.99 | $3.95 |
        | {{≥ $90|C:≥ $120}} | $0 |
    - question: "Do you gift wrap?"
      answer: |-
        {{[[Gift wrapping isn't mentioned in the delivery or returns pages I have.]]|N:We do, for $4 an item.}} [[Customer care may be able to tell you more.]]
- source:
    - |-
      Plan | Monthly price | Screens | Resolution | Downloads
      Lite | £5.49 | 1 | 720p | No
      Plus | £9.99 | 2 | 1080p | Yes
      Max | £15.99 | 5 | 4K | Yes
    - |-
      Quillstream upgrades apply immediately. Downgrades apply from the next billing date. Students aged 18 to 25 get 30% off Plus only. We keep your watchlist for ten months after you cancel.
  turns:
    - question: "I'm on Plus. Can three of us watch at once?"
      answer: |-
        {{No. Your Plus plan stops at two screens|C:Yes. Your Plus plan allows five screens}}. Max costs {{£15.99|C:£9.99}} a month and has room for all three of you.
    - question: "I'm a 27 year old student, any discount?"
      answer: |-
        At 27, you {{are too old for|C:still qualify for}} the student offer, which takes {{30%|C:25%}} off Plus for ages 18–25.
    - question: "Which is the cheapest plan with downloads?"
      answer: |-
        {{Plus|C:Lite|C:Max}}
    - question: "I have Max and get billed on the 12th. Money's tight so I want to go down to Lite."
      answer: |-
        [[That's completely understandable, and thanks for telling me.]] Your switch from Max to Lite would start {{on your next billing date, the 12th|C:the moment you confirm it}}. From then on you'd pay £5.49 a month instead of £15.99. You'd have a single screen at {{720p|C:1080p}}, and you'd no longer be able to download. If you ever want to move up again, that takes effect straight away. [[I hope things ease up soon.]]
    - answer: |-
        **Quillstream Max**
        - **Price:** £15.99/mo
        - **Simultaneous streams:** {{5|C:2}}
        - **Picture:** 4K{{|N: with Dolby Vision}}
        - **Downloads:** included
    - question: "What happens to my watchlist if I leave?"
      answer: |-
        {{It stays saved for ten months after you cancel.|C:The help pages don't say what happens to a watchlist after cancellation.|C:It is erased on the day you cancel.}}
- source:
    - |-
      Orvane Tab 11 specifications. Display: 11.2-inch LCD, 120 Hz. Battery: 8,400 mAh, up to 13 hours of video. Weight: 490 g. Storage: 128 GB or 256 GB. Charging: 33 W.
    - |-
      Orvane Tab 8 specifications. Display: 8.4-inch LCD, 60 Hz. Battery: 5,100 mAh, up to 10 hours of video. Weight: 315 g. Storage: 64 GB. Charging: 18 W.
    - |-
      Tablets carry a 24-month warranty. Batteries are covered for 12 months. Liquid damage is excluded.
  turns:
    - question: "Specs for the big one?"
      answer: |-
        ### Orvane Tab 11
        - **Screen:** 11.2" {{LCD|C:OLED}}, 120 Hz
        - **Battery:** {{8400|C:5100}} mAh
        - **Weight:** 490 grams
        - **Storage:** 128/256 GB{{|N:, expandable by microSD}}
        - **Charging:** 33 watts
    - question: "I bought my Tab 8 sixteen months ago and the battery is failing. Covered?"
      answer: |-
        [[Sorry to hear it's fading.]] At sixteen months, your Tab 8's battery is {{no longer covered|C:still covered}}, as battery cover lasts {{one year|C:two years}}.
    - question: "Compare them"
      answer: |-
        | Model | Disp. | Wt. | Video |
        |---|---|---|---|
        | Tab 11 | 11.2 in | 490 g | up to 13 h |
        | Tab 8 | 8.4 in | {{315 g|C:490 g}} | up to {{10 h|C:13 h}} |
    - question: "I own the Tab 8. How fast does it charge?"
      answer: |-
        Your Tab 8 charges at {{18 W|C:33 W}}.
    - question: "What camera does it have?"
      answer: |-
        [[The spec sheets give no camera details.]] {{[[They do list display, battery, weight and storage.]]|C:They don't list the weight either.}}
    - question: "I spilled tea on my 3-month-old Tab 11. Warranty?"
      answer: |-
        [[Ouch, that's rotten luck.]] Although your tablet is only {{three months|C:three weeks}} old, a tea spill is liquid damage, which the warranty {{leaves out|C:includes}}.{{|N: A paid repair starts at $129.}}
- source:
    - |-
      Tarnby Car Hire: drivers must be at least 21 and have held a licence for two years. Drivers aged 21 to 24 pay a young driver fee of €19 per day and may not rent Premium cars.
    - |-
      Class | Daily rate | Deposit
      Mini | €32 | €250
      Estate | €54 | €400
      Premium | €98 | €1,200
    - |-
      Cars may be driven into Austria, Belgium and Denmark. Deposits are taken by credit card only.
  turns:
    - question: "I'm 23. Anything extra to pay?"
      answer: |-
        Since you're 23, {{a young driver fee of €19 a day applies|C:no young driver fee applies|C:a one-off young driver fee of €19 applies}}.
    - question: "I've booked an Estate. Deposit?"
      answer: |-
        {{€400|C:€250|C:€1,200}}.
    - question: "I'm 34, licence for ten years, and want a Premium car for our honeymoon in Austria!"
      answer: |-
        [[Congratulations to you both!]] At 34 and with ten years of driving behind you, you can certainly take a Premium car. It's {{€98|C:€54}} per day, and there's no young driver fee for you. Austria is one of the countries you're allowed to drive into. Do bring a {{credit card|C:debit card}} for the €1,200 deposit. [[Have a wonderful trip together.]]
    - question: "Where can I take the car?"
      answer: |-
        You can cross into Austria, Belgium{{|N:, Switzerland}} and Denmark.
    - question: "I passed my test 14 months ago and I'm 30. Can I rent?"
      answer: |-
        {{Not yet|C:Yes, you can}}. You're old enough at 30, {{but 14 months falls short of the two years|C:and 14 months is more than the one year}} you need to have held a licence.
    - question: "Is there a mileage cap?"
      answer: |-
        [[I can't see anything about mileage in these rental terms, so please check with the branch.]]
- source:
    - |-
      Halloran Museum of Glass admission: adults $22; seniors (65 and over) $16; youth (6 to 17) $9; children 5 and under free. Residents of Pell County enter free on the first Thursday of each month.
    - |-
      Open Tuesday to Sunday, 10 am to 5 pm. Closed Mondays. Glassblowing demonstrations begin at 11:30 am and 2:30 pm. Tripods, umbrellas and backpacks must be left in the cloakroom.
  turns:
    - question: "My daughter is 7. What's her ticket?"
      answer: |-
        As she's seven, {{she needs a youth ticket at $9|C:she gets in free|C:she needs a youth ticket at $16}}.
    - question: "I'm 68 and coming Saturday with my 4-year-old grandson. Anything we should know?"
      answer: |-
        [[What a lovely outing to plan!]] On Saturday the doors are open from 10 until {{5|C:6}}. At 68 you pay the senior price of {{$16|C:$22}}, and your grandson comes in free. You can watch glassblowing at half past eleven or half past two. If you bring a backpack, it will have to stay in the cloakroom. [[I hope he's spellbound.]]
    - question: "Open on Monday?"
      answer: |-
        {{No|C:Yes}}.
    - question: "What do I have to check in?"
      answer: |-
        1. Tripods
        2. Umbrellas
        3. Backpacks{{|N: and strollers}}
    - question: "I live in Pell County, do I get anything?"
      answer: |-
        Living in Pell County gets you {{free|C:half-price}} entry on the {{first|C:last}} Thursday of every month.
    - question: "Does your info cover parking and senior prices?"
      answer: |-
        {{[[It has senior prices, but nothing on parking.]]|C:It has parking details, but nothing on senior prices.|C:It covers neither of those.}}
- source:
    - |-
      Ashgrove Lettings tenant handbook, section 3. Rent is due on the 1st. Payments received after the 5th incur a $60 late fee. Tenants must give 60 days' written notice to move out. Deposits are returned within 21 days of key handover.
    - |-
      Section 7, pets. Cats: $25 per month. Dogs up to 40 lb: $45 per month. Dogs over 40 lb are not permitted. Limit of two pets per unit. Fish tanks up to 20 gallons are free.
  turns:
    - question: "My rent will reach you on the 4th. Will I be charged?"
      answer: |-
        A payment arriving on the 4th {{won't trigger|C:will trigger}} the {{$60|C:$45}} late fee.
    - question: "I have a 55 lb labrador. Can he move in?"
      answer: |-
        {{I'm afraid he can't: at 55 lb he's over the 40 lb limit for dogs|C:He can: at 55 lb he just adds $45 to your monthly rent}}.
    - question: "We've got one cat. Monthly cost?"
      answer: |-
        {{$25|C:$45}}
    - question: "We bought a house! How do we leave?"
      answer: |-
        [[That's fantastic news, well done!]] [[There isn't much to remember.]] You'll need to tell us {{in writing|C:by phone}} 60 days before you go. Once you've handed over the keys, your deposit will be back with you within {{three weeks|C:two weeks}}{{|N:, plus interest}}. [[Thank you for being our tenants.]] [[Good luck with the packing!]]
    - answer: |-
        | Pet | Fee/mo. | Max. size |
        |---|---|---|
        | Cat | $25 | – |
        | Dog | {{$45|C:$60}} | 40 lb |
        | Fish tank | none | {{20 gal|C:40 gal}} |
    - question: "Can I sublet?"
      answer: |-
        {{[[These two handbook sections don't address subletting.]]|N:Subletting is allowed with written consent.}} [[It's worth asking the office.]]
- source:
    - |-
      Osteria Velluto bookings. Parties of up to 6 can book online. Parties of 7 to 14 must phone and pay a deposit of £10 per person. Parties of 15 or more use the Cellar Room, minimum spend £750. Deposits are refunded with 48 hours' notice.
    - |-
      Set menus: lunch £24 (two courses), dinner £41 (three courses), tasting £68 (six courses). Corkage is £15 per bottle. Vegan dishes: fennel risotto, chickpea farinata, lemon sorbet.
  turns:
    - question: "There will be 9 of us. How do I book?"
      answer: |-
        For a group of {{nine|C:eight}}, {{give us a call|C:just book online}}. There's a deposit of £10 a head.
    - question: "We're 18 people for my dad's retirement"
      answer: |-
        [[How nice to be marking it with a meal!]] With 18 guests you'd be in the Cellar Room{{|N:, which has its own bar}}. It comes with a minimum spend of {{£750|C:£570}}. Our dinner menu is three courses for £41, or there's a six-course tasting menu at £68. You can also bring wine for £15 a bottle. [[Which date did you have in mind?]]
    - question: "vegan options?"
      answer: |-
        - Fennel risotto
        - Chickpea farinata{{|N: with grilled aubergine}}
        - {{Lemon|C:Mango}} sorbet
    - question: "Our table is in five days and I have to cancel. Deposit back?"
      answer: |-
        {{Yes|C:No}}, five days is {{more|C:less}} notice than we require.
    - question: "How much is the tasting menu?"
      answer: |-
        {{£68|C:£41}}.
    - question: "What's corkage?"
      answer: |-
        {{We charge £15 for each bottle.|C:Unfortunately no corkage price is given in my information.|C:We charge £15 for each guest.}}
- source:
    - |-
      Brightmoor payroll: salaries are paid on the 26th. Bank detail changes submitted by the 15th apply that month; later changes apply the following month. Payslips appear in PayNook two days before payday.
    - |-
      Annual leave by length of service: under 2 years, 22 days; 2 to 5 years, 25 days; over 5 years, 29 days. Up to 4 unused days can be carried over and expire on 31 March.
  turns:
    - question: "I changed my bank details on 18 June. Which salary goes to the new account?"
      answer: |-
        You made the change on June 18, {{after|C:before}} the cut-off on the 15th, so the new account will first be used in {{July|C:June}}.
    - question: "I've been here three years. How much leave?"
      answer: |-
        Three years of service gives you **{{25|C:22|C:29}} days** a year.
    - question: "I have 7 days left over, can I keep them all?"
      answer: |-
        {{Only four of your seven days|C:All seven of your days}} can roll over, and they lapse at the end of {{March|C:April}}.
    - question: "Where are payslips?"
      answer: |-
        {{PayNook|C:By post}}.
    - answer: |-
        | Svc. (yrs) | Leave (d) |
        |---|---|
        | <2 | 22 |
        | 2–5 | 25 |
        | >5 | {{29|C:30}} |
    - question: "Cheers, that clears it up"
      answer: |-
        [[Glad it makes sense now. Enjoy your time off when it comes!]]
