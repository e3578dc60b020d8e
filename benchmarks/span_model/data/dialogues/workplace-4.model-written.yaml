# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Strataform Functions limits. Memory: 128 MB to 4096 MB, default 256 MB. Timeout: default 60 s, maximum 900 s. Set them in `function.yaml` with the keys `memory_mb` and `timeout_s`. The file system is read-only except for /tmp. The first 2,000,000 invocations each month are free; further invocations cost $0.30 per million.
    - |-
      {"function": "resize-image", "error": "OutOfMemory", "memory_mb": 256, "peak_mb": 256, "invocations_this_month": 5000000}
  turns:
    - question: "Why is resize-image crashing?"
      answer: |-
        It {{ran out of memory|C:timed out}}, hitting its {{256 MB|C:256 GB}} allocation{{|N: while decoding a large TIFF}}.
    - question: "Config for 1 GB and two minutes?"
      answer: |-
        Put this in `{{function.yaml|C:strataform.json}}`:
        ```yaml
        memory_mb: 1024
        {{timeout_s|C:max_duration}}: {{120|C:2}}
        ```
    - question: "Invocation bill so far?"
      answer: |-
        Of your 5 million calls, {{3 million|C:all 5 million}} are billable, so {{90 cents|C:90 dollars}}.
    - question: "Can I write files?"
      answer: |-
        {{Only under `/tmp`|C:Nowhere at all}}{{|N:, which holds 512 MB}}.
    - question: "longest a function can run?"
      answer: |-
        {{15 minutes|C:900 minutes|C:One minute}}. [[(Limits page)]]
    - question: "Fix it please"
      answer: |-
        {{[[I can't edit your configuration]], but you|N:I've doubled the memory and redeployed, and you}} can raise `memory_mb` as high as {{4 GB|C:8 GB}}.
- source:
    - |-
      Mutual NDA between Ketterby Optics and Sollen AG, effective 9 May 2024. Confidentiality lasts five years from disclosure; trade secrets remain protected indefinitely. Information that is public or independently developed is excluded. Recipients may share information with employees and legal advisers, but not with subcontractors. Materials must be destroyed within 14 days of a request. Disputes go to arbitration in Zurich.
  turns:
    - question: "Does everything expire after five years?"
      answer: |-
        {{Everything except trade secrets, which have no end date|C:Yes, everything does, trade secrets included}}. The clock starts {{when the information is shared|C:on the effective date}}.
    - question: "Can I show our subcontractor the drawings?"
      answer: |-
        {{No|C:Yes}}. Sharing is permitted with staff and {{lawyers|C:investors}}.
    - question: "What's the penalty for a breach?"
      answer: |-
        {{[[I found no penalty amount in this text.]]|N:Each breach carries a penalty of CHF 50,000.}} Any dispute would be {{arbitrated|C:heard in court}} in Zurich.
    - question: "Sollen asked us to get rid of their files"
      answer: |-
        You have {{a fortnight|C:a month}} from their request to {{destroy|C:return}} them{{|N: and must certify it in writing}}.
    - answer: |-
        The agreement binds {{both companies|C:only Ketterby}} from {{May 9, 2024|C:September 5, 2024}}. It {{doesn't reach|C:also reaches}} anything already public or that you come up with on your own.
    - question: "Who signed it?"
      answer: |-
        [[The signatories' names aren't in the part I can see. Do you have the final page?]]
- source:
    - |-
      Autoclave SOP, Brennick Institute. Liquids: 121 °C for 20 min, slow exhaust. Biohazard waste: 121 °C for 60 min. Instruments: 134 °C for 4 min. Fill bottles no more than two-thirds and loosen caps. Never autoclave bleach or solvents. Wait 10 min after the cycle before unloading. Run a spore test weekly and report failures to Dr. Anouk Ferrand.
  turns:
    - question: "Cycle for waste bags?"
      answer: |-
        Biohazard waste gets {{a full hour|C:20 minutes}} at {{121|C:134}} degrees Celsius.
    - question: "Can I put 900 mL in a 1 L bottle?"
      answer: |-
        {{That's too full|C:That's acceptable}}. Stop at about {{670 mL|C:750 mL}} and leave the cap {{loose|C:tight}}.
    - question: "There's some bleach in it, ok?"
      answer: |-
        **{{Don't run it|C:Go ahead and run it}}.** Bleach is banned from the autoclave{{|N: because it releases chlorine gas}}, as are solvents.
    - question: "spore test failed :("
      answer: |-
        [[Oh dear, good thing you caught it.]] {{Let Dr. Ferrand know|N:I've notified Dr. Ferrand}}{{|N: on extension 4410}}.
    - question: "Do all the programs use the same temperature?"
      answer: |-
        {{No, instruments run 13 °C hotter than the other two|C:Yes, all three run at 121 °C}}. The instrument cycle is also the {{shortest|C:longest}}.
    - question: "How often is the spore test?"
      answer: |-
        {{Once a week.|C:Once a month.|C:The SOP doesn't specify a schedule.}}
- source:
    - |-
      Lomond Vale Revenue Office, Form T-40. Self-employed residents earning more than 12,000 dollars a year must file by 30 April. Paper returns are due earlier, on 28 February. Late filing costs 100 dollars plus 10 dollars per day. Keep records for 6 years.
    - |-
      {"return": "T40-2024-8817", "received": "2025-04-12", "channel": "online", "status": "assessed", "refund_cents": 41275, "refund_issued": false}
  turns:
    - question: "Am I getting anything back?"
      answer: |-
        Yes, {{$412.75|C:$4,127.50}}. It {{hasn't been sent yet|C:has already been sent}}{{|N: owing to a seasonal backlog}}.
    - question: "Was I on time?"
      answer: |-
        You were. Your {{online|C:paper}} return arrived on April 12, {{18|C:28}} days before the cutoff.
    - question: "My brother will file 5 days late. Damage?"
      answer: |-
        He's looking at {{$150|C:$110}}: a flat $100 and $10 for each {{day|C:week}}.
    - question: "Same deadline by post?"
      answer: |-
        {{No, paper has to be in by February 28|C:Yes, April 30 applies to every return}}. [[See the T-40 instructions.]]
    - question: "When will the refund land?"
      answer: |-
        {{[[Apologies, there's no payment date on your record.]]|N:Apologies for the delay, it should arrive within 21 days.}} The return itself {{has been assessed|C:is awaiting assessment}}.
    - answer: |-
        Filing is compulsory for residents who work for themselves and make {{over|C:under}} $12k {{annually|C:per quarter}}. Hang on to your paperwork for {{six|C:ten}} years.
- source:
    - |-
      Corvane Software annual report, fiscal 2025. Subscription revenue was $212.4 million and services revenue $37.6 million. The net loss narrowed to $8.9 million from $23.0 million. Cash stood at $96 million, with no debt. Customers numbered 4,120, up from 3,600. Sales grew in the Americas and Europe but declined in Asia. CFO Renata Oyelaran will retire in October.
  turns:
    - question: "Total revenue?"
      answer: |-
        {{$250 million|C:$212 million|C:£250 million}} for {{the fiscal year|C:the fourth quarter}}, about 85% of it from subscriptions.
    - question: "Are they profitable?"
      answer: |-
        {{Not yet: they lost|C:Yes: they earned}} nearly $9 million, compared with a $23 million loss before{{|N:, helped by layoffs}}.
    - question: "Regional picture?"
      answer: |-
        Europe and the Americas were up, {{while Asia shrank|C:and so was Asia}}{{|N: amid local competition}}.
    - question: "Who's replacing the CFO?"
      answer: |-
        Renata Oyelaran steps down in {{October|C:August}}; {{[[the report excerpt names no successor]]|N:controller Piet Haldane will take over}}.
    - answer: |-
        [[**Highlights**]]
        * {{520|C:620}} more customers than before
        * $96M in the bank
        * {{Debt-free|C:$23M of debt}}
    - question: "How much do they owe lenders?"
      answer: |-
        {{Nothing.|C:I wasn't able to find any information on borrowing.}}
- source:
    - |-
      tallyjs 3.0 migration guide. `parseSheet()` was renamed to `readSheet()` and now returns a Promise. The `header` option now defaults to true. `toCSV(rows, { delimiter })` is unchanged. CommonJS builds were removed; use `import { readSheet } from "tallyjs"`. XLS input is no longer supported, while XLSX and ODS still are. Version 2 receives security fixes until June 2026.
  turns:
    - question: "parseSheet is not a function after upgrading"
      answer: |-
        It has a new name in 3.0 and is now {{asynchronous|C:synchronous}}:
        ```js
        import { readSheet } from "{{tallyjs|N:tallyjs/compat}}";
        const rows = await {{readSheet|N:loadWorkbook}}(file);
        ```
    - question: "Semicolon CSV?"
      answer: |-
        Call `toCSV(rows, { {{delimiter|C:separator}}: ";" })`, {{same as in the previous version|C:which is new in this version}}.
    - question: "Do all the old formats still load?"
      answer: |-
        {{XLS was dropped|C:None were dropped}}{{|N: over a security flaw in its parser}}. XLSX and ODS continue to work.
    - question: "Is there a codemod?"
      answer: |-
        {{[[The guide doesn't point to one.]]|N:Yes, run `npx tallyjs-migrate src/`.}}
    - question: "Can we stay on v2 for a while?"
      answer: |-
        It gets {{security patches|C:new features}} until {{mid-2026|C:the end of 2026}}. [[Whether that's long enough is your call.]]
    - answer: |-
        Two changes to watch: `header` is {{on|C:off}} unless you say otherwise, and the CommonJS build {{is gone|C:is now the default}}.
- source:
    - |-
      Medrow Pharmacy leaflet: Calmetra oral solution, 10 mg per 5 ml. Children aged 6 to 11 take 2.5 ml once daily; those 12 and over take 5 ml once daily. May cause drowsiness. Avoid alcohol. Sugar-free.
    - |-
      {"order": "RX-7740", "item": "Calmetra 150 ml", "status": "ready_for_pickup", "branch": "Mill Street", "copay_cents": 650, "currency": "USD", "refills_left": 0, "hold_until": "2025-10-09"}
  turns:
    - question: "Is my prescription in?"
      answer: |-
        It's {{waiting for you at|C:on its way to}} the Mill Street branch, held until {{October 9|C:September 10}}. You'll pay {{$6.50|C:$65}}.
    - question: "Dose for my 8 year old?"
      answer: |-
        Give {{2.5 ml|C:2.5 mg|C:5 ml}} {{once|C:twice}} a day{{|N:, ideally at bedtime}}.
    - question: "How long will the bottle last an adult?"
      answer: |-
        At 5 ml a day, 150 ml lasts {{30|C:60}} days.
    - question: "Any refills?"
      answer: |-
        {{None remain|C:One remains}}. {{[[It may be worth talking to your prescriber.]]|N:I've asked your prescriber for a renewal.}}
    - question: "glass of wine ok with it?"
      answer: |-
        {{Best not, the leaflet says to stay off alcohol|C:One glass is fine according to the leaflet}}. The medicine can make you {{sleepy|C:sleepless}}{{|N: and raise your blood pressure}}.
    - question: "Does it have sugar or lactose?"
      answer: |-
        There's {{no|C:a little}} sugar in it. {{[[As for lactose, I don't have the full ingredient list.]]|N:It's flavoured with natural cherry.}}
- source:
    - |-
      Teodor Vashenko (1871–1949) was a composer born in Karsovy. He trained as a pharmacist before studying with Lina Abendroth. He wrote four symphonies and two operas. All the symphonies premiered in his lifetime except the Fourth, first played in 1956. His opera The Salt Road (1908) ran for 112 performances. He moved to Port Ansel in 1921 and never returned.
  turns:
    - question: "Who was Vashenko?"
      answer: |-
        A Karsovy-born composer{{|N: of the late Romantic school}} who first trained in {{pharmacy|C:law}}. He left {{four symphonies and a pair of operas|C:two symphonies and four operas}}.
    - question: "Were all his symphonies performed before he died?"
      answer: |-
        {{Three were. The last had to wait until seven years after his death.|C:Yes, every one of them premiered while he was alive.}}
    - question: "Why did he move?"
      answer: |-
        He went to Port Ansel at about {{fifty|C:thirty}}{{[[; his motives aren't recorded here]]|N: to escape political persecution}}.
    - question: "Name his operas."
      answer: |-
        One is *The Salt Road* from {{1908|C:1921}}, staged {{more than a hundred|C:more than two hundred}} times. {{[[The article doesn't name the other.]]|N:The other is *The Winter Bride*.}}
    - question: "Abendroth was his pupil, wasn't she?"
      answer: |-
        {{It was the other way round: she taught him.|C:Indeed, she studied under him.}}
    - question: "cheers, that's my essay sorted"
      answer: |-
        [[My pleasure. Fingers crossed for a top mark!]]
