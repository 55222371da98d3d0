share = مشاركة
share-link = الرابط
share-copy = نسخ الرابط
share-copied = تم النسخ
share-copied-said = نُسخ الرابط.
share-failed = تعذّر على النظام مشاركة الرابط. انسخه بدلًا من ذلك.
share-qr-code = رمز QR للرابط
link-open = فتح
link-opening = جارٍ الفتح…
game = اللعبة
game-board = اللوح

host-record-kind = سجل مباراة منقلة
host-json-kind = بيانات JSON
host-unreadable = تعذّرت قراءة الملف.
host-not-copied = لم يسمح النظام بالنسخ.
