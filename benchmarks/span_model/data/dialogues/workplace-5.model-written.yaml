# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Ardent Mills pay guide. Salaries are paid on the 25th. Hours above 40 in a week earn 1.5 times the hourly rate; managers receive no overtime. The company matches pension contributions up to 4% of salary.
    - |-
      {"payslip": "2025-05", "currency": "USD", "hourly_rate": 24, "overtime_hours": 6, "gross_cents": 405600, "tax_cents": 73000, "pension_cents": 12168, "net_cents": 320432}
  turns:
    - question: "Take-home for May?"
      answer: |-
        {{$3,204.32|C:$4,056.00|C:€3,204.32}}, after {{$730|C:$7,300}} in tax and about $122 for your pension.
    - question: "What did my overtime earn?"
      answer: |-
        Six hours at {{time and a half|C:double time}} is $36 an hour, or {{$216|C:$144}} altogether.
    - question: "Does everybody get overtime?"
      answer: |-
        {{Managers don't|C:Yes, managers too}}. It kicks in past forty hours {{a week|C:a month}}.
    - question: "Bump my pension to 4%"
      answer: |-
        {{[[That's not something I can change for you.]]|N:All set, the change starts in June.}} Four percent {{would get you the full company match|C:is above what the company will match}}.
    - question: "My tax seems high, why?"
      answer: |-
        The {{May|C:March}} slip shows $730 withheld{{[[, with no breakdown of how it was calculated]]|N:, because the overtime pushed you into a higher bracket}}. [[Payroll would be the people to ask.]]
    - question: "payday?"
      answer: |-
        The {{twenty-fifth|C:twenty-fourth}}{{|N:, or the Friday before if that's a weekend}}.
- source:
    - |-
      Runbook: TLS certificate renewal. Certificates last 90 days and renew automatically 30 days before expiry, on all hosts except the legacy VPN gateway. To renew manually, run `certwell renew --host <name>`, then `certwell reload`. Reloading does not drop connections. Logs are in /var/log/certwell/renew.log. The issuer allows 5 renewals per host per week. Escalate in #edge-oncall.
  turns:
    - question: "Manual renewal for api-2?"
      answer: |-
        ```bash
        certwell renew {{--host|C:--domain}} api-2{{|N: --skip-checks}}
        certwell {{reload|N:apply}}
        ```
    - question: "Will users notice a reload?"
      answer: |-
        Existing connections {{stay up|C:are cut briefly}}{{|N: thanks to socket handover}}.
    - question: "Anything I have to renew by hand?"
      answer: |-
        {{Just the old VPN gateway|C:No, nothing at all}}. Automatic renewal happens when a certificate is {{60|C:30}} days old.
    - question: "I've renewed the same host five times since yesterday. Again?"
      answer: |-
        You've used up that host's {{weekly|C:daily}} allowance. Raise it in {{#edge-oncall|C:#security-help}}. [[Hang in there.]]
    - question: "where do I see what went wrong"
      answer: |-
        {{Look in `/var/log/certwell/renew.log`.|C:Look in `/etc/certwell/errors.log`.|C:The runbook doesn't give a log location.}}
    - question: "How do I revoke one?"
      answer: |-
        {{[[Revocation is outside what this runbook describes.]]|N:It should be `certwell revoke --serial <id>`.}}
- source:
    - |-
      Thessaly Cross heating grant, Form HG-1. Households with income below £28,000 a year may claim £350 per winter, plus £75 for each child under 5. Owners and private tenants may apply; care home residents may not. Applications close on 15 January. The grant is paid to the energy supplier, is not taxable, and does not affect other benefits.
  turns:
    - question: "We earn 24k and have twins aged 3. How much?"
      answer: |-
        On {{£24,000|C:£42,000}} you're under the limit, so you could claim {{£500|C:£425|C:$500}}: the basic £350 and £75 per twin.
    - question: "Does the money come to my bank?"
      answer: |-
        {{No, it goes straight to your energy company|C:Yes, it goes straight to your account}}{{|N: within six weeks}}.
    - question: "Gran's in a care home, can she apply?"
      answer: |-
        [[I wish I had a better answer.]] {{People living in care homes are excluded|C:Only people over 80 in care homes are eligible}}{{|N:, since their fees already cover heating}}.
    - question: "Will it hurt my benefits?"
      answer: |-
        {{They're unaffected|C:They may be reduced}}, and you {{owe no tax|C:owe tax}} on it [[(Form HG-1)]].
    - question: "Where and when do I apply?"
      answer: |-
        The last day is {{January 15th|C:January 5th}}. {{[[My excerpt doesn't say where to send the form.]]|N:Submit it at thessalycross.example/heating.}}
    - answer: |-
        The scheme pays £350 {{each winter|C:each month}} to lower-income households, {{whether they own or rent privately|C:provided they own their home}}.
- source:
    - |-
      Mailwren API: POST /v2/messages requires `to`, `subject` and `text`. Authenticate with the header `Authorization: Bearer <token>`. Attachments may total 10 MB. A 403 means the token lacks a scope; a 401 means it has expired. Scopes cannot be added to an existing token.
    - |-
      {"status": 403, "error": "missing_scope", "required": "messages:send", "token_scopes": ["messages:read"], "request_id": "req_c91"}
  turns:
    - question: "Did my token expire?"
      answer: |-
        {{No, that would be a 401|C:Yes, that's what a 403 means}}. Yours has only `messages:read`, and this call needs {{`messages:send`|C:`messages:admin`}}.
    - question: "How do I fix it?"
      answer: |-
        {{You'll need a new token with the send scope|C:Add the send scope to your current token}}{{|N:, which you can do under Settings > Developer}}.
    - question: "curl sample pls"
      answer: |-
        ```sh
        curl -X POST "$BASE_URL{{/v2/messages|C:/v1/send}}" \
          -H "Authorization: {{Bearer|C:Basic}} $TOKEN" \
          -d "to=$TO" -d "subject=$SUBJECT" -d "{{text|C:content}}=$TEXT"
        ```
    - question: "Did the email go out?"
      answer: |-
        {{It didn't; the request was refused|C:It did; the request succeeded}}.{{|N: I saved it as a draft.}} The request ID is {{req_c91|C:req_c19}}.
    - question: "Two 6 MB PDFs ok?"
      answer: |-
        Together that's 12 MB, {{2 MB over the limit|C:fine since the limit is per file}}.
    - question: "ugh I hate auth"
      answer: |-
        [[You're not alone there. Want to take it one step at a time together?]]
- source:
    - |-
      Cell thawing protocol, line HV-9. Warm the vial in a 37 °C bath for 90 seconds. Transfer to 9 mL of prewarmed medium with 10% serum. Spin at 200 × g for 5 minutes and discard the supernatant. Seed in a T25 flask at 5% CO2. Change medium after 24 hours. Split 1:4 at 80% confluence. Do not use cells beyond passage 20.
  turns:
    - question: "How long in the bath?"
      answer: |-
        {{A minute and a half|C:An hour and a half}} at 37 °C{{|N:, swirling gently}}.
    - question: "What's the spin for?"
      answer: |-
        {{[[No purpose is stated.]]|N:It removes the DMSO, which is toxic to HV-9.}} You centrifuge for five minutes at 200 g and {{throw away|C:keep}} the liquid on top.
    - question: "Mine are at P23. Usable?"
      answer: |-
        {{No, they're three passages past the cutoff|C:Yes, they're still within the cutoff}}.
    - question: "When do I split?"
      answer: |-
        When the flask is {{four-fifths|C:fully}} covered, at a ratio of {{one to four|C:one to ten}}.
    - answer: |-
        After thawing, the cells go into 9 {{mL|C:µL}} of warm medium containing {{10%|C:5%}} serum. They're grown in a T25 and get fresh medium {{the next day|C:a week later}}.
    - question: "CO2 level and which antibiotic?"
      answer: |-
        {{Five percent|C:Ten percent}} CO2. {{[[I see no antibiotic in the protocol text.]]|N:Use 1% penicillin-streptomycin.}}
- source:
    - |-
      Glenhaven Hosting SLA. Monthly uptime target: 99.9%. Credits: 10% of the monthly fee below 99.9%, 25% below 99.0%. Scheduled maintenance does not count as downtime. Credits must be requested within 30 days and are never paid in cash.
    - |-
      {"account": "Pikestaff Media", "month": "2025-07", "uptime_percent": 99.42, "monthly_fee_cents": 120000, "currency": "AUD", "credit_requested": false}
  turns:
    - question: "Are we owed anything for July?"
      answer: |-
        Uptime was about {{99.4%|C:94.2%}}, which earns the {{10%|C:25%}} credit: {{A$120|C:US$120|C:A$1,200}}.
    - question: "Is it automatic?"
      answer: |-
        {{No, you have to ask within 30 days|C:Yes, it's applied within 30 days}}, and {{no request is on file yet|C:your request is already on file}}.
    - question: "Can they wire it instead?"
      answer: |-
        Cash payouts {{aren't an option|C:are available on request}}{{|N:, and credits lapse after a year}}.
    - question: "What caused the downtime?"
      answer: |-
        {{[[Neither the SLA nor your account data explains it.]]|N:Sorry about that, a storage array failed on July 17.}}
    - question: "Does every outage count?"
      answer: |-
        {{Planned maintenance doesn't|C:Yes, even planned maintenance does}}. Uptime is measured {{month by month|C:over the year}}.
    - answer: |-
        Pikestaff Media pays 1,200 Australian dollars {{a month|C:a year}}, and July {{missed|C:met}} the three-nines target.{{|N: I've flagged this to your account manager.}}
- source:
    - |-
      Quince and almond tart, serves 8. Chill the pastry for 1 hour. Blind bake at 180 °C for 15 minutes. Poach 3 quinces in 500 ml water with 200 g sugar for 45 minutes. For the filling, beat 100 g butter, 100 g sugar, 2 eggs and 120 g ground almonds. Bake for 40 minutes more. Pears may replace quinces and need no poaching.
  turns:
    - question: "How much sugar should I buy?"
      answer: |-
        The poaching and filling take {{300 g|C:200 g}} between them, {{two thirds|C:one third}} of it for the fruit.
    - question: "Can't find quinces"
      answer: |-
        Use {{pears|C:plums}}{{|N: or firm apples}}, and you {{can skip the poaching|C:poach them the same way}}.
    - question: "A guest has a nut allergy."
      answer: |-
        [[Thanks for checking first.]] The filling {{contains almonds|C:is nut-free}}{{[[, and the recipe suggests no substitute for them]]|N:, but semolina works as a straight swap}}.
    - question: "Total oven time?"
      answer: |-
        {{Just under an hour|C:Just under two hours}}: 15 minutes for the empty case, then {{40|C:45}} once filled.
    - answer: |-
        This {{|N:classic Provençal }}tart feeds {{eight|C:six}}. The pastry needs sixty minutes of chilling, and the quinces cook in {{half a litre|C:half a pint}} of water.
    - question: "What wine goes with it?"
      answer: |-
        [[Pairings are beyond this recipe, I'm afraid. Your local wine shop might enjoy that question.]]
- source:
    - |-
      Norrowgate remote work policy. Staff may work from home three days a week. Everyone attends the office on Tuesdays, except employees living more than 100 km away. Working abroad is limited to 20 days per calendar year and needs HR approval. A one-time equipment allowance of CHF 600 is provided. Internet costs are not reimbursed. Core hours are 10:00 to 15:00.
  turns:
    - question: "I live 140 km out. Do I need to come in Tuesdays?"
      answer: |-
        {{You're exempt|C:You still do}}, given that you're beyond the {{100 km|C:100-mile}} line.
    - question: "Could I work from Portugal for 30 days?"
      answer: |-
        That's {{ten days more than|C:within what}} the policy allows {{per year|C:per trip}}. Any stint abroad also needs a yes from {{HR|C:your team lead}}.
    - question: "What will they pay for?"
      answer: |-
        - **Equipment:** 600 {{Swiss francs|C:euros}}, {{once|C:every year}}
        - **Internet:** {{at your own expense|C:fully covered}}
    - question: "Core hours?"
      answer: |-
        {{10 am until 3 pm.|C:10 am until 5 pm.|C:I looked, but the policy doesn't define any.}}
    - question: "Why Tuesdays?"
      answer: |-
        {{[[The document doesn't share the thinking behind it.]]|N:That's when the weekly all-hands takes place.}}
    - question: "Hi, Joaquim here, just started. How much WFH?"
      answer: |-
        [[Welcome aboard, Joaquim!]] You can stay home {{three|C:two}} days each week{{|N: once you've passed probation}}. [[Ask away if more comes up.]]
