"""Lists in the shapes that chats and sign-up forms give them, with made-up names, and what their writers meant."""

ONE, TWO, THREE = ["Kerem Aksu", "Derya Polat"], ["Hakan Yurt", "Sevgi Tan"], ["Barış Ekin", "Melis Uçar"]
PAIRS = [(None, ONE), (None, TWO), (None, THREE)]
NAMED = [("Kozcular", ONE), ("Son El", TWO), ("Maça Kızı", THREE)]
PLAYERS = [(None, [name]) for name in (*ONE, *TWO)]

# By name: the list, and its entries.
LISTS = {
    "keycaps": (
        "🃏 *CUMA BATAK* 🃏\n📍 Çınaraltı\n⏰ 20.30\n\n1️⃣ Kerem Aksu & Derya Polat\n2️⃣ Hakan Yurt & Sevgi Tan\n"
        "3️⃣ Barış Ekin & Melis Uçar\n4️⃣",
        PAIRS,
    ),
    "greeting and farewell": (
        "Arkadaşlar merhaba, bu haftanın listesi:\n1) Kerem Aksu / Derya Polat\n2) Hakan Yurt / Sevgi Tan\n"
        "3) Barış Ekin / Melis Uçar\n\nHerkese bol şans",
        PAIRS,
    ),
    "who has paid": (
        "1. Kerem Aksu - Derya Polat (ödendi)\n2. Hakan Yurt - Sevgi Tan\n3. Barış Ekin - Melis Uçar 💰",
        PAIRS,
    ),
    "each in their own way": (
        "1.Kerem Aksu ve Derya Polat\n2 - Hakan Yurt, Sevgi Tan\n3)Barış Ekin+Melis Uçar",
        PAIRS,
    ),
    "names before colons": (
        "Kozcular: Kerem Aksu - Derya Polat\nSon El: Hakan Yurt - Sevgi Tan\nMaça Kızı: Barış Ekin - Melis Uçar",
        NAMED,
    ),
    "names in brackets after": (
        "Kerem Aksu - Derya Polat (Kozcular)\nHakan Yurt - Sevgi Tan (Son El)\nBarış Ekin - Melis Uçar (Maça Kızı)",
        NAMED,
    ),
    "three parts with dashes": (
        "Kozcular - Kerem Aksu - Derya Polat\nSon El - Hakan Yurt - Sevgi Tan\nMaça Kızı - Barış Ekin - Melis Uçar",
        NAMED,
    ),
    "copied messages": (
        "[3.01.2027 18:02] Kerem: Kerem Aksu - Derya Polat\n[3.01.2027 18:10] Hakan: Hakan Yurt - Sevgi Tan\n"
        "[3.01.2027 19:44] Barış: Barış Ekin - Melis Uçar",
        PAIRS,
    ),
    "telephones in a chat": (
        "1. Kerem Aksu - Derya Polat 0555 000 00 01\n2. Hakan Yurt (0555-000-00-02) - Sevgi Tan\n"
        "3. Barış Ekin - Melis Uçar tel: +90 555 000 00 03",
        PAIRS,
    ),
    "one struck out": (
        "1. Kerem Aksu - Derya Polat\n2. ~Cem Er - Naz Er~\n3. Hakan Yurt - Sevgi Tan\n4. Barış Ekin - Melis Uçar",
        PAIRS,
    ),
    "reserves among pairs": (
        "ASIL LİSTE\n1-Kerem Aksu-Derya Polat\n2-Hakan Yurt-Sevgi Tan\n--------\nYEDEK:\n1-Barış Ekin-Melis Uçar",
        PAIRS,
    ),
    "tables as subheadings": (
        "Masa 1\nKerem Aksu\nDerya Polat\n\nMasa 2\nHakan Yurt\nSevgi Tan",
        PLAYERS,
    ),
    "a place as the title": ("Moda Lokali\n\nKerem Aksu\nDerya Polat\nHakan Yurt\nSevgi Tan", PLAYERS),
    "mentions": ("Who's in for Friday?\n@Kerem Aksu\n@Derya Polat\n@Hakan Yurt 👍\n@Sevgi Tan", PLAYERS),
    "those who cannot come": (
        "Gelenler\n1. Kerem Aksu\n2. Derya Polat\n3. Hakan Yurt\n4. Sevgi Tan\nGelemeyenler\n1. Cem Er",
        PLAYERS,
    ),
    "all on one line": ("Kerem Aksu, Derya Polat, Hakan Yurt, Sevgi Tan", PLAYERS),
    "a checklist": ("- [x] Kerem Aksu\n- [x] Derya Polat\n- [ ] Hakan Yurt\n- [ ] Sevgi Tan", PLAYERS),
    "a form that asks questions": (
        "Zaman damgası,E-posta Adresi,Takımınızın adı nedir?,Adınız ve soyadınız,Takım arkadaşınızın adı ve soyadı\n"
        "03.01.2027 18:02:11,k@example.org,Kozcular,Kerem Aksu,Derya Polat\n"
        "03.01.2027 18:10:40,h@example.org,Son El,Hakan Yurt,Sevgi Tan\n"
        "03.01.2027 19:44:05,b@example.org,Maça Kızı,Barış Ekin,Melis Uçar",
        NAMED,
    ),
    "a form with its own name column": (
        "ID\tStart time\tEmail\tName\tYour full name\tPartner's full name\n"
        "1\t1/3/27 18:02\tanonymous\t\tKerem Aksu\tDerya Polat\n2\t1/3/27 18:10\tanonymous\t\tHakan Yurt\tSevgi Tan\n"
        "3\t1/3/27 19:44\tanonymous\t\tBarış Ekin\tMelis Uçar",
        PAIRS,
    ),
    "a form with an unknown question": (
        "Timestamp,Your name,Who will you play with?\n1/3/2027 18:02:11,Kerem Aksu,Derya Polat\n"
        "1/3/2027 18:10:40,Hakan Yurt,Sevgi Tan\n1/3/2027 19:44:05,Barış Ekin,Melis Uçar",
        PAIRS,
    ),
    "a form in parts of names": (
        "Submission Date,Name - First Name,Name - Last Name,Partner - First Name,Partner - Last Name,Phone\n"
        "2027-01-03,Kerem,Aksu,Derya,Polat,(555) 000-0001\n2027-01-03,Hakan,Yurt,Sevgi,Tan,(555) 000-0002\n"
        "2027-01-04,Barış,Ekin,Melis,Uçar,",
        PAIRS,
    ),
    "a form that asks who comes": (
        "Ad Soyad;Katılacak mısınız?\nKerem Aksu;Evet\nDerya Polat;Evet\nCem Er;Hayır\nHakan Yurt;Evet\nSevgi Tan;Evet",
        PLAYERS,
    ),
    "a row a player": (
        "Takım;Ad;Soyad;Cep\nKozcular;Kerem;Aksu;5550000001\nKozcular;Derya;Polat;5550000002\nSon El;Hakan;Yurt;\n"
        "Maça Kızı;Barış;Ekin;\nSon El;Sevgi;Tan;\nMaça Kızı;Melis;Uçar;",
        NAMED,
    ),
    "merged cells": (
        "Takım Adı;Oyuncu\nKozcular;Kerem Aksu\n;Derya Polat\nSon El;Hakan Yurt\n;Sevgi Tan\nMaça Kızı;Barış Ekin\n"
        ";Melis Uçar",
        NAMED,
    ),
    "answers without their headings": (
        "03.01.2027 18:02:11\tk@example.org\tKerem Aksu\tDerya Polat\t05550000001\n"
        "03.01.2027 18:10:40\th@example.org\tHakan Yurt\tSevgi Tan\t05550000002\n"
        "03.01.2027 19:44:05\tb@example.org\tBarış Ekin\tMelis Uçar\t05550000003",
        PAIRS,
    ),
    "a Markdown table": (
        "| # | Team | Players |\n|:--|:--|:--|\n| 1 | Kozcular | Kerem Aksu & Derya Polat |\n"
        "| 2 | Son El | Hakan Yurt & Sevgi Tan |\n| 3 | Maça Kızı | Barış Ekin & Melis Uçar |",
        NAMED,
    ),
    "small letters": (
        "kerem aksu-derya polat\nhakan yurt - sevgi tan",
        [(None, [name.lower() for name in pair]) for pair in (ONE, TWO)],
    ),
    "a fee and a deadline": (
        "Salı batak\nKatılım 100 TL\nSon kayıt pazartesi\n\n1. Kerem Aksu - Derya Polat\n2. Hakan Yurt - Sevgi Tan\n"
        "3. Barış Ekin - Melis Uçar\n4.\n5.",
        PAIRS,
    ),
    "a partner sought": (
        "1. Kerem Aksu - Derya Polat\n2. Hakan Yurt - Sevgi Tan\n3. Barış Ekin - Melis Uçar\n4. Cem Er - eş arıyor",
        PAIRS,
    ),
    "leading noughts": ("01 Kerem Aksu\n02 Derya Polat\n03 Hakan Yurt\n04 Sevgi Tan", PLAYERS),
    "pointing hands": ("👉 Kerem Aksu 🤝 Derya Polat\n👉 Hakan Yurt 🤝 Sevgi Tan\n👉 Barış Ekin 🤝 Melis Uçar", PAIRS),
    "a friend brought along": ("1. Kerem Aksu +1\n2. Derya Polat\n3. Hakan Yurt\n4. Sevgi Tan", PLAYERS),
    "pairs as paragraphs": (
        "Kozcular\nKerem Aksu\nDerya Polat\n\nSon El\nHakan Yurt\nSevgi Tan\n\nMaça Kızı\nBarış Ekin\nMelis Uçar",
        NAMED,
    ),
    "a name and then a slash": (
        "1. Kozcular - Kerem Aksu/Derya Polat\n2. Son El - Hakan Yurt/Sevgi Tan\n3. Maça Kızı - Barış Ekin/Melis Uçar",
        NAMED,
    ),
    "names and telephones": (
        "Kerem Aksu, 0555 000 00 01\nDerya Polat, 0555 000 00 02\nHakan Yurt, 0555 000 00 03\nSevgi Tan",
        PLAYERS,
    ),
    "a count at the end": ("Kerem Aksu\nDerya Polat\nHakan Yurt\nSevgi Tan\nŞu an 4 kişiyiz", PLAYERS),
    "a captain and a partner": (
        "Takım Adı,Kaptan,Kaptan Tel,Partner,Not\nKozcular,Kerem Aksu,5550000001,Derya Polat,\n"
        "Son El,Hakan Yurt,5550000002,Sevgi Tan,geç kalırız\nMaça Kızı,Barış Ekin,5550000003,Melis Uçar,",
        NAMED,
    ),
    "a form sent twice": (
        "Zaman damgası,Ad Soyad\n03.01.2027 18:02,Kerem Aksu\n03.01.2027 18:03,Kerem Aksu\n"
        "03.01.2027 18:10,Derya Polat\n03.01.2027 18:12,Hakan Yurt\n03.01.2027 18:20,Sevgi Tan",
        PLAYERS,
    ),
    "a ticket shop's list": (
        "Order #,First Name,Last Name,Email,Ticket Type\n8812340001,Kerem,Aksu,k@example.org,Player\n"
        "8812340002,Derya,Polat,d@example.org,Player\n8812340003,Hakan,Yurt,h@example.org,Player\n"
        "8812340004,Sevgi,Tan,s@example.org,Player",
        PLAYERS,
    ),
    "a fee beside the names": (
        "1\tKerem Aksu\tDerya Polat\t200 TL\tödendi\n2\tHakan Yurt\tSevgi Tan\t200 TL\t\n"
        "3\tBarış Ekin\tMelis Uçar\t200 TL\tödendi",
        PAIRS,
    ),
    "districts beside the names": (
        "Kerem Aksu\tDerya Polat\tKadıköy\nHakan Yurt\tSevgi Tan\tModa\nBarış Ekin\tMelis Uçar\tÜsküdar",
        PAIRS,
    ),
    "headings over two rows": (
        "Takım;1. Oyuncu;;2. Oyuncu;\n;Ad;Soyad;Ad;Soyad\nKozcular;Kerem;Aksu;Derya;Polat\n"
        "Son El;Hakan;Yurt;Sevgi;Tan\nMaça Kızı;Barış;Ekin;Melis;Uçar",
        NAMED,
    ),
}
