# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Nela: guys my car won't start again
      Nela: so I can't drive us to the lake on Saturday :(
      Osric: battery?
      Nela: no idea, the garage can't look at it before Tuesday
      Tamsin: I could ask my brother for his van. No promises, he sometimes works weekends
      Osric: otherwise there's a train at 8:40, but it's a half hour walk from the station
      Nela: with the cooler? no thanks
      Tamsin: I'll ring him tonight after yoga
      Osric: btw I already paid for the cabin, you each owe me 45
      Tamsin: sent it yesterday, check your account
      Osric: oh right, got it, sorry
      Nela: can I give you mine next week? I get paid on Monday
      Osric: sure. just bring that lemon cake
      Nela: deal!! is Fitz coming?
      Tamsin: nope, he's got an exam to study for
  turns:
    - answer: |-
        {{Nela's|C:Tamsin's}} car has broken down ahead of a trip to the lake{{|N: for Osric's birthday}}. Tamsin {{may be able to borrow|C:has borrowed}} a van from her {{brother|C:father}}.
    - answer: |-
        The friends need another way to travel on {{Saturday|C:Tuesday}}, and Nela {{is against|C:is keen on}} going by rail. Osric covered the accommodation, and {{only Tamsin has|C:only Nela has|C:both of the others have}} paid him back so far.
    - answer: |-
        {{Nela will repay Osric|C:Osric will repay Nela}} next week and has agreed to bring a {{cake|C:salad|N:cake and some wine}}. Fitz is skipping the trip to prepare for {{an exam|N:a chemistry exam|C:a job interview}}.
    - answer: |-
        Nela can't give the others a lift because {{her car isn't working|N:her alternator has failed}}. Tamsin is going to {{phone|C:visit}} her brother{{|N: Callum}} about his van {{once her yoga is over|C:before her yoga}}.
- source:
    - |-
      Ms. Okwuosa: Let's start with the warehouse move. Where are we?
      Dario: The lease is signed. Shelving was due on the third, but the supplier pushed it to the seventeenth, so we've had to delay the stock transfer to the end of the month.
      Ms. Okwuosa: Does that affect customers?
      Dario: It shouldn't. We keep shipping from the old site until then.
      Linnet: It does affect my budget. We'll be paying two rents for three extra weeks, about nine thousand.
      Ms. Okwuosa: Can we recover that from the supplier?
      Linnet: Possibly part of it. I need to reread the penalty clause.
      Ms. Okwuosa: Do that by Thursday, please. What about staff?
      Dario: Most of the pickers are happy to move. Four say the commute is too long. I suggested a shuttle.
      Ms. Okwuosa: I'm not approving that without a quote. Get me one and we'll decide next week.
  turns:
    - answer: |-
        {{A late shelving delivery has held up the stock transfer|C:A late stock transfer has held up the shelving delivery}}, though Dario {{expects no|C:expects some}} impact on buyers. Overlapping rent will cost roughly {{9,000|C:17,000}}.
    - answer: |-
        The team reviewed the move to a new warehouse{{|N: in Leeds}}, for which the lease {{is already in place|C:is still unsigned}}. {{Linnet|C:Dario}} has until Thursday to check whether the supplier can be made to cover some of the extra cost.
    - answer: |-
        {{The majority of|C:All of}} the pickers are willing to relocate, while four object to the {{journey|C:pay}}. {{Ms. Okwuosa|N:Operations director Ms. Okwuosa}} {{wants a price before deciding on|C:signed off on}} a shuttle.
    - answer: |-
        Shelving is now expected on the {{17th|C:3rd}}{{|N: because of a steel shortage}}, and orders will go out from the {{existing|C:new}} premises until the inventory is moved. The company {{might|C:will}} get a portion of the added rent back.
- source:
    - |-
      Subject: Autumn catalogue proofs

      Dear Mr. Halloran,

      Thank you for sending the proofs so quickly. The cover looks wonderful and we have no changes to it. Inside, however, the photographs on pages 12 and 13 are much darker than our originals, and the price of the walnut desk should read 640, not 460. That second mistake was ours; I sent you an outdated spreadsheet.

      Could you send corrected proofs by Wednesday? A PDF is fine, there is no need to courier paper copies. Please do not begin printing until I have approved them in writing.

      We are also thinking about raising the run from 5,000 to 7,000 copies, depending on the cost, so a quote would be helpful. Delivery should go to our showroom rather than the office, as the office lift is being repaired.

      I am away on Friday, but my colleague Ysolde can answer any questions.

      Kind regards,
      Petra Vance
  turns:
    - answer: |-
        Petra Vance asks {{Mr. Halloran|N:Mr. James Halloran}} to fix two pages of overly {{dark|C:pale}} images and one wrong price, and to return a {{digital|C:printed}} proof by {{Wednesday|C:Friday}}.
    - answer: |-
        Petra is {{pleased|C:unhappy}} with the catalogue's cover and blames {{herself|C:Halloran}} for the mispriced {{desk|C:dresser}}. Printing must wait for her {{written|C:verbal}} go-ahead.
    - answer: |-
        Vance {{is considering ordering|C:has ordered}} 2,000 more catalogues{{|N: for a trade fair}} and would like to know the cost. She wants the shipment sent to the {{showroom|C:office}}.
    - answer: |-
        The email requests revisions to the {{autumn|C:spring}} catalogue, whose proofs {{understate|C:overstate}} what a walnut desk costs. On Friday, {{Ysolde will cover for Petra|C:Petra will cover for Ysolde|N:Petra's manager Ysolde will cover for her}}.
- source:
    - |-
      Good afternoon, and welcome to Brindlecote Foods' third-quarter call. Revenue was 412 million dollars, up 6 percent from a year ago. That growth came entirely from pricing; volumes slipped 2 percent. Frozen meals were again our strongest category, while snacks declined for a second straight quarter. Gross margin narrowed to 31 percent from 33, mainly because cocoa and packaging cost more. Freight costs, by contrast, eased.

      In August we completed the sale of our juice business and used the proceeds to pay down debt. We are evaluating the closure of one of our five plants, but no decision has been taken. The board has left the dividend unchanged at 22 cents a share, and we did not repurchase any stock in the quarter.

      Looking ahead, we are maintaining our full-year sales guidance and trimming our earnings outlook. We expect to launch a line of soups early next year.
  turns:
    - answer: |-
        Brindlecote Foods grew {{third|C:second}}-quarter sales by 6% to $412 million{{|N:, beating analysts' estimates}}, thanks to {{higher prices|C:higher volumes}}. Costlier cocoa and {{packaging|C:freight}} squeezed its margin.
    - answer: |-
        The company {{has sold|C:plans to sell}} its juice unit{{|N: for $90 million}}, with the money going toward {{reducing borrowings|C:share buybacks}}. It {{may|C:will}} shut a factory.
    - answer: |-
        Management {{lowered|C:lifted}} its profit forecast but stood by its revenue target for the year. The payout to shareholders {{stays at|C:rises to}} 22 cents, and a {{soup|C:sauce}} range is planned for next year.
    - answer: |-
        {{Frozen meals led the way as snacks fell again|C:Snacks led the way as frozen meals fell again}} at {{Brindlecote|N:Ohio-based Brindlecote}}. Gross margin lost {{two|C:six}} points even though shipping became {{cheaper|C:more expensive}}.
- source:
    - |-
      Section 1. This Act may be cited as the Rural Well Safety Act.
      Section 2. The Department of Health shall establish a program of grants to counties for testing private drinking water wells for arsenic and nitrate. Only counties with fewer than 50,000 residents are eligible. A county shall contribute 20 percent of project costs, except that the Department may waive this contribution in cases of financial hardship.
      Section 3. Participation by a well owner is voluntary. No fee shall be charged to the owner. A county shall deliver results to the owner within 30 days after sampling and shall not publish any result in a form that identifies a property.
      Section 4. Grant funds may not be used to drill new wells.
      Section 5. The Department shall report to the Legislature every two years.
      Section 6. There is authorized to be appropriated 4,000,000 dollars for each of five fiscal years, after which this Act expires.
  turns:
    - answer: |-
        The bill directs the {{health|C:agriculture}} department to fund checks of private wells for arsenic and {{nitrate|C:lead}} in {{counties of under 50,000 people|C:every county}}. It authorizes $4 million {{annually for|C:in total over}} five years.
    - answer: |-
        Under the Rural Well Safety Act, owners {{can choose to|C:are required to}} have their water tested free of charge and get the findings within 30 days of {{the sample being taken|C:applying}}. The money {{cannot|C:can also}} pay for new wells.
    - answer: |-
        Counties receiving a grant must cover {{a fifth|C:half}} of the expense, a requirement that {{can|C:must}} be lifted for those in financial difficulty. {{The Department reports to lawmakers|C:Lawmakers report to the Department}} {{every other year|C:twice a year}}.
    - answer: |-
        This measure{{|N:, prompted by a spate of poisonings,}} sets up a {{temporary|C:permanent}} {{grant|C:loan}} scheme for well testing and {{bars|C:requires}} the release of results that can be traced to a specific property.
- source:
    - |-
      Background: Short naps are thought to aid memory, but evidence in older adults is sparse. Methods: We randomly assigned 148 healthy volunteers aged 65 to 80 to either a 30-minute afternoon nap or quiet reading, daily for six weeks. Word recall and reaction time were measured at baseline, at the end of the intervention, and three months later. Assessors, but not participants, were blinded to allocation. Results: The nap group recalled on average 1.8 more words than controls at six weeks. Reaction time did not differ between groups. The benefit was largest among participants who slept less than six hours a night, and it was no longer detectable at the three-month follow-up. Eleven nappers reported trouble falling asleep in the evening; none withdrew for this reason. Conclusions: Regular napping produces a modest, transient gain in verbal memory. Increased slow-wave sleep may account for the effect, although we did not record brain activity. Trials in people with cognitive impairment are needed.
  turns:
    - answer: |-
        In a {{randomized|C:purely observational}} study of 148 {{healthy|C:cognitively impaired}} seniors{{|N: in Denmark}}, a half-hour sleep each afternoon slightly improved {{memory for words|C:response speed}}.
    - answer: |-
        Six {{weeks|C:months}} of daily naps boosted recall compared with {{reading|C:walking}}, especially in people who got {{little|C:plenty of}} sleep at night. The advantage {{had vanished|C:persisted}} three months on.
    - answer: |-
        The authors find that napping gives older people a {{small, short-lived|C:large, lasting}} memory benefit, which they {{suggest could be|C:prove is}} due to slow-wave sleep. {{Some|C:Most}} nappers found it hard to drop off at night.
    - answer: |-
        Older adults{{|N:, most of them women,}} were allocated to nap or to read, and {{those testing them|C:the volunteers}} did not know who was in which group. {{Nappers outperformed readers|C:Readers outperformed nappers}} by nearly two words but {{were no quicker|C:were also quicker}} to react.
- source:
    - |-
      Clinic note. Mrs. Adeyemi-Roth, 58, presents with three weeks of dry cough, worse at night. It began about ten days after she started lisinopril for hypertension. She denies fever, chest pain and weight loss. Former smoker, quit twelve years ago. Her mother had asthma; she has no personal history of it. Allergic to penicillin.

      Exam: blood pressure 132/80, oxygen saturation 98 percent on room air. Lungs clear. Mild swelling of the left ankle, which she attributes to a sprain last weekend.

      Assessment: cough most likely a side effect of lisinopril. Reflux is possible but less likely. Infection is unlikely.

      Plan: stop lisinopril and start losartan 50 mg once daily. No antibiotics. Blood tests for potassium and kidney function in two weeks. Chest X-ray only if the cough has not settled at review in six weeks. She will record her blood pressure at home each morning. Her daughter, who attended with her, asked about cough syrup; advised that it is unlikely to help.
  turns:
    - answer: |-
        A 58-year-old {{woman|N:retired teacher}} has had a {{dry|C:productive}} cough for three weeks, {{probably|C:definitely}} brought on by her blood pressure medicine. She is being switched {{from lisinopril to losartan|C:from losartan to lisinopril}}.
    - answer: |-
        {{Mrs. Adeyemi-Roth|N:Mrs. Grace Adeyemi-Roth}}, who {{no longer smokes|C:has never smoked}}, started coughing {{after|C:before}} going on lisinopril. She reports {{no fever|C:a mild fever}}, and her lungs were clear.
    - answer: |-
        The patient will take 50 mg of losartan {{each day|C:twice a day}} and have lab work in {{a fortnight|C:six weeks}} to check potassium and her {{kidneys|C:liver}}. Chest imaging {{is reserved for a cough that persists|C:has already been done}}.
    - answer: |-
        Seen with her {{daughter|C:mother}} for a cough that worsens {{overnight|C:in the morning}}, the patient also had a slightly swollen ankle, which she puts down to a sprain{{|N: while hiking}}. Antibiotics {{were not|C:were}} prescribed.
- source:
    - |-
      Wexcombe Rovers came from behind to beat Ardley Town 3-2 on Sunday and climb to fourth in the table. Ardley, who had won their previous five matches, led by two at the break through a header from Sorensen and a penalty by Mbeki. The game turned on 55 minutes when Ardley captain Doyle was sent off for a foul on Ferreira. Ferreira scored from the resulting free kick, and substitute Quill levelled with a quarter of an hour left before tapping in the winner in stoppage time.

      "We were dreadful for forty-five minutes," said Rovers manager Hanne Brekke. Her opposite number, Colm Tierney, called the red card harsh and said the club might appeal.

      Rovers goalkeeper Ansah limped off late on and will have a scan on Monday. Ardley stay top, although their lead is down to one point. Rovers travel to Pellham in the cup on Wednesday.
  turns:
    - answer: |-
        {{Wexcombe overturned a two-goal deficit against Ardley|C:Ardley overturned a two-goal deficit against Wexcombe}} on Sunday{{|N: in front of a record crowd}}, with Quill scoring {{twice|C:a hat-trick}} off the bench.
    - answer: |-
        Ardley's five-game {{winning|C:losing}} run ended after {{Doyle was dismissed for fouling Ferreira|C:Ferreira was dismissed for fouling Doyle}} in the {{second|C:first}} half. The club {{could|C:will}} challenge the decision.
    - answer: |-
        An added-time goal from {{Quill|N:teenager Quill|C:Sorensen}} lifted Rovers to {{fourth|C:third}}, while their opponents {{remain in|C:dropped out of}} first place. Keeper Ansah is due to be scanned {{after going off hurt|N:after hurting his hamstring}}.
    - answer: |-
        Despite a 3-2 victory, {{Brekke|C:Tierney}} {{criticised|C:praised}} Rovers' first-half display. Ferreira began the comeback with a {{free kick|C:penalty}}, and next up is a midweek cup tie {{away to|C:at home to}} Pellham.
