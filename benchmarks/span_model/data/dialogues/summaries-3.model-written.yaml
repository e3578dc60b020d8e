# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Ilse: guess who I ran into at the pharmacy
      Bram: no idea
      Ilse: Rafferty! he's back in town
      Bram: what?? I thought he loved it abroad
      Ilse: he did, but the company shut his office. He's staying at his aunt's till he finds a flat
      Bram: is he still with Noor?
      Ilse: engaged actually. She proposed! She's joining him in June
      Bram: wow. wedding date?
      Ilse: not yet. Anyway he asked about you
      Bram: awkward, I never gave his guitar back
      Ilse: he didn't mention it lol. I invited him to quiz night on Wednesday
      Bram: and?
      Ilse: he said maybe, he has an interview early the next day
      Bram: ok I'll bring the guitar just in case. need to put new strings on it first
      Ilse: good. and don't be late, we lost our table last time because of you
  turns:
    - answer: |-
        {{Ilse|C:Bram}} bumped into Rafferty at the {{chemist's|C:bakery}}. He has returned {{from abroad|N:from Canada}} because {{his office closed|C:he disliked living there}}.
    - answer: |-
        Rafferty is living with {{his aunt|C:his parents}} for now and {{is going to marry|C:has married}} Noor, who will follow him in {{June|C:July}}. {{She was the one who proposed|C:He was the one who proposed}}.
    - answer: |-
        Rafferty {{might|C:will}} come to Wednesday's quiz. {{Bram still has Rafferty's guitar|C:Rafferty still has Bram's guitar}} and {{means to restring it|C:has restrung it}} and take it along.
    - answer: |-
        Ilse tells {{Bram|N:her cousin Bram}} that Rafferty is engaged, with {{no date set|C:the wedding set for June}}, and has an interview{{|N: at a bank}} on {{Thursday|C:Tuesday}}. She warns him to be punctual for the quiz.
- source:
    - |-
      Operator: Our next question comes from Ms. Lindqvist.
      Lindqvist: Thanks. Churn ticked up this quarter. Is that competition?
      Farouk, chief financial officer: Mostly not. We retired our cheapest plan in February, and some small customers left as a result. Retention among large accounts actually improved, to 96 percent.
      Lindqvist: And when does Veltrane Software break even?
      Farouk: Our net loss was 8 million, compared with 15 million a year ago. Cash flow turned positive for the first time. We think we could be profitable by the fourth quarter, but that is not formal guidance.
      Lindqvist: Any more job cuts?
      Whitlock, chief executive: None are planned. We are hiring in sales and holding engineering flat. The new data centre is two months behind schedule because of permits, so some spending moves into next year.
      Lindqvist: Acquisitions?
      Whitlock: We looked at two companies and walked away from both. Prices are too high.
  turns:
    - answer: |-
        Veltrane's {{finance chief|C:chief executive}} said {{scrapping the lowest-priced tier drove some customers away|C:customer departures led it to scrap the lowest-priced tier}}. Loyalty among {{big|C:small}} clients rose to 96%.
    - answer: |-
        The company's loss {{shrank|C:widened}} to 8 million, and it generated cash for the first time{{|N: since going public}}. Farouk said it {{may turn|C:is formally guiding to}} a profit by {{Q4|C:Q2}}.
    - answer: |-
        {{Whitlock|N:Co-founder Whitlock}} {{foresees no|C:foresees}} further layoffs and is adding {{salespeople|C:engineers}}. {{Permit issues|C:Chip shortages}} have set a data centre back by two months.
    - answer: |-
        Questioned by {{Ms. Lindqvist|N:Ms. Lindqvist of Harrow Capital}}, executives {{played down|C:stressed}} the role of rivals in higher churn. They passed on {{both|C:one of the two}} takeover targets over {{valuations|C:regulatory concerns}}.
- source:
    - |-
      Unseeded Livia Marchetti reached her first tour final on Friday, beating second seed Oyelaran 4-6, 7-6, 6-2 at the Port Averil Open. The 21-year-old, who came through qualifying, saved two match points in the second-set tie-break. Rain then stopped play for an hour, and when the players returned Oyelaran, who had needed treatment on her shoulder earlier in the week, won only two more games.

      "The break helped me more than her," Marchetti said. "I ate something and calmed down." Oyelaran refused to blame the shoulder. "She was braver than me," she said.

      Marchetti had lost all three of their previous meetings. She missed most of last season through injury and considered retiring. On Sunday she faces defending champion Duval, who advanced when her opponent withdrew with illness. A win would take Marchetti into the top 100. Organisers said the final could be moved indoors if the weather does not improve.
  turns:
    - answer: |-
        {{Qualifier|C:Second seed|N:Italian qualifier}} Livia Marchetti {{lost|C:took}} the opening set and survived {{two|C:three}} match points before defeating Oyelaran in the Port Averil {{semi-finals|C:final}}.
    - answer: |-
        Marchetti beat {{Oyelaran|N:Funmi Oyelaran}} for the first time in {{four|C:three}} attempts and said a rain delay worked {{in her favour|C:against her}}. The loser {{did not use|C:used}} her shoulder as an excuse.
    - answer: |-
        A season after {{injury|N:a knee injury|C:illness}} kept her out, Marchetti, who {{thought about quitting|C:had formally retired}}, will play for the title against {{holder|C:first-time finalist}} Duval on Sunday.
    - answer: |-
        Duval went through because her rival {{was unwell|C:was disqualified}}. The final {{may|C:will}} be played under a roof, and Marchetti {{can enter|C:has already entered}} the top 100 by winning on {{Sunday|C:Friday}}.
- source:
    - |-
      Subject: Changes to parking from 1 September

      Hi all,

      The north car park will close for resurfacing on 1 September for about five weeks. The south car park stays open, but it has only 60 spaces, so these will be reserved for people who share a car and for disabled badge holders. Everyone else can park free at the leisure centre on Dunmore Road; show your staff pass at the barrier.

      During the works you may work from home three days a week instead of the usual two, if your manager agrees. This does not apply to reception or laboratory staff.

      Several of you asked about charging points. We will lay the cables now, but the chargers themselves will not be installed until next year's budget is approved. The bicycle shed is not affected.

      To register a car share, email Odalys by 25 August. Please don't park on the neighbouring streets, as residents complained last time.

      Thanks,
      Gethin
  turns:
    - answer: |-
        {{Gethin|N:Facilities manager Gethin|C:Odalys}} announces that the {{north|C:south}} car park will be shut for around five {{weeks|C:months}} from the start of September while it gets a new surface.
    - answer: |-
        The 60 remaining spaces go to carpoolers and {{disabled badge holders|C:managers}}, while other employees can use a leisure centre {{at no cost|C:for a small fee}}. Carpools should sign up {{by|C:after}} 25 August.
    - answer: |-
        {{Staff outside reception and the lab|C:All staff}} can have {{one extra remote day|C:three extra remote days}} a week with their boss's consent. People are asked to {{avoid|C:use}} nearby streets when parking{{|N: or risk a fine}}.
    - answer: |-
        The works include {{cabling for future chargers|C:the installation of chargers}}{{|N: at twelve bays}} and {{leave bike storage untouched|C:will close the bike storage}}. Car shares are registered through {{Odalys|C:reception}}.
- source:
    - |-
      Chair: Item two, the school fair. Wendeline, how did we do?
      Wendeline: We took 3,200, and after costs we cleared 2,500. That's 400 more than last year. The raffle did best. The pony rides lost money.
      Chair: So no ponies next time?
      Wendeline: I'd keep them, the children love them. Just charge a bit more.
      Mr. Sato: The teachers would like the money to go on library books.
      Idris: I'd rather fix the climbing frame. It's been taped off since Easter.
      Mr. Sato: The school should pay for that, not the parents.
      Chair: Let's vote. Books? Seven. Climbing frame? Four. Books it is. I'll write to the head about the frame.
      Idris: Fine. Also, I'm stepping down as secretary in December.
      Chair: We're sorry to hear it. Any volunteers? No? Then we'll put a notice in the newsletter. Next meeting is on the ninth, online.
  turns:
    - answer: |-
        The fair made a profit of {{2,500|C:3,200}}, {{up|C:down}} on the year before, led by the {{raffle|C:cake stall}}. Wendeline favours {{raising the price of|C:dropping}} the loss-making pony rides.
    - answer: |-
        By seven votes to four, members chose {{library books over playground repairs|C:playground repairs over library books}}, as the teachers had {{wished|C:feared}}. {{The chair|C:Idris}} will raise the climbing frame with the head.
    - answer: |-
        Idris will give up the post of {{secretary|C:treasurer}} in December{{|N: for family reasons}}, and {{nobody|C:Wendeline}} offered to take over. The group next meets {{remotely|C:in person}} on the ninth.
    - answer: |-
        {{Idris|C:Mr. Sato}} wanted the proceeds spent on a climbing frame that has been out of use since {{Easter|C:Christmas|N:a child fell off it at Easter}}, but {{lost|C:won}} the vote. Takings came to 3,200 {{before|C:after}} expenses.
- source:
    - |-
      Firefighters rescued a man and two dogs from a flat above a launderette in Corrow Street, Hathersby, early on Thursday. A passing taxi driver saw smoke at about 4 a.m., called the emergency services and then woke neighbours by sounding his horn. Six other residents got out by themselves.

      The man, who is in his sixties, was taken to hospital after breathing in smoke and is expected to be released on Friday. The dogs were unharmed and are being looked after by a neighbour.

      Station officer Merrow said the fire appeared to have started in a tumble dryer and was not being treated as suspicious. The flat had a smoke alarm, but its battery had been removed. The launderette was destroyed, while the florist next door suffered only water damage and hopes to reopen at the weekend. The street reopened to traffic at noon. The launderette's owner, Mrs. Pellegrin, said she was insured but had not decided whether to rebuild.
  turns:
    - answer: |-
        {{Fire crews|C:A taxi driver}} pulled a man and two {{dogs|C:cats}} from a home over a Hathersby launderette early on {{Thursday|C:Friday}}. Six more people escaped {{unaided|C:with firefighters' help}}.
    - answer: |-
        A cabbie{{|N: on his way home}} raised the alarm and {{roused the neighbours|C:was roused by the neighbours}}. One {{man in his sixties|N:64-year-old man}} went to hospital with {{smoke inhalation|C:burns}}.
    - answer: |-
        The blaze, {{thought|C:confirmed}} to have begun in a {{dryer|C:washing machine}}, {{is not considered|C:is considered}} suspicious. The flat's smoke detector {{had no battery|C:was working}}.
    - answer: |-
        Fire gutted a {{launderette|C:florist's}} whose owner, {{Mrs. Pellegrin|N:Mrs. Anita Pellegrin}}, {{has|C:lacks}} insurance and {{is unsure about rebuilding|C:has vowed to rebuild}}.
- source:
    - |-
      (The mayor's office. MAYOR DUNSTABLE is asleep at his desk. His clerk, PIM, rushes in.)
      PIM: Sir! The Duchess is coming today, not tomorrow!
      DUNSTABLE: Impossible. The statue isn't finished.
      PIM: It has no head, sir. The sculptor stopped work because we haven't paid him.
      DUNSTABLE: Then pay him!
      PIM: You spent the money on the banquet.
      DUNSTABLE: (Circling him.) Pim, you are about the height of the late Duke. Fetch a sack of flour. You shall stand on the plinth.
      PIM: I won't. I sneeze.
      DUNSTABLE: A week's holiday.
      PIM: Two. And your permission to court your niece.
      DUNSTABLE: The holiday, yes. The niece, I shall think about.
      (MRS. DUNSTABLE enters.)
      MRS. DUNSTABLE: Her carriage is at the bridge. And I heard every word. It will never work, but I shall keep her talking at the gate for ten minutes.
      (PIM exits, already sneezing.)
  turns:
    - answer: |-
        {{Pim tells the mayor|C:The mayor tells Pim}} that the Duchess is arriving a day {{early|C:late}}, while the statue still lacks {{a head|C:an arm}}.
    - answer: |-
        {{The sculptor quit working because he went unpaid|C:The sculptor went unpaid because he quit working}}, the funds having gone on a {{feast|C:carriage}}. Dunstable asks his {{clerk|C:nephew|N:elderly clerk}} to pose as the monument.
    - answer: |-
        After {{first refusing|C:eagerly volunteering}}, Pim bargains for {{a fortnight|C:a month}} off. The mayor {{will only consider|C:also grants}} his request to woo the mayor's {{niece|C:daughter}}.
    - answer: |-
        {{Mrs. Dunstable|N:Mrs. Hortense Dunstable}} overhears the scheme to pass Pim off as a statue and {{doubts|C:is sure}} it will succeed. She offers to stall the visitor at the {{gate|C:bridge}} for ten minutes.
- source:
    - |-
      Host: You spent a winter at a polar research station. What surprised you?
      Dr. Anand: The noise. I expected silence, but the generators never stop. There were thirteen of us, and no flights for eight months.
      Host: And you were the only doctor.
      Dr. Anand: Yes. I trained the cook to assist me, in case I ever had to operate. Luckily I never did. The worst I saw was a broken tooth.
      Host: Did people fall out?
      Dr. Anand: A few. The darkness wrecked our sleep, and the bad sleep made us irritable. The biggest row was about chocolate. What helped was a rule that everybody ate dinner together.
      Host: What did you miss?
      Dr. Anand: Smells, more than people, which my family doesn't like hearing. Coming home was harder than leaving. I couldn't face a supermarket for a month.
      Host: Would you go back?
      Dr. Anand: For a summer, maybe. Never another winter.
  turns:
    - answer: |-
        {{Dr. Anand|N:Dr. Meera Anand}} recalls being the sole {{physician|C:engineer}} in a crew of {{13|C:eight}} at a polar base, which proved {{louder|C:quieter}} than expected.
    - answer: |-
        {{Anand taught the cook|C:The cook taught Anand}} to help with surgery, which {{was never needed|C:was needed once}}. The most serious case was a damaged {{tooth|C:toe}}{{|N: from a fall on the ice}}.
    - answer: |-
        According to the guest, {{poor sleep led to short tempers|C:short tempers led to poor sleep}}, and {{some|C:all}} of the team quarrelled, most fiercely over {{chocolate|C:coffee}}. Shared {{evening meals|C:breakfasts}} eased the tension.
    - answer: |-
        Anand found {{returning tougher than setting off|C:setting off tougher than returning}} after {{eight months|C:thirteen months}} without flights. The doctor {{might|C:is booked to}} go again in summer but rules out a second winter{{|N: on health grounds}}.
