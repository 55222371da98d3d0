by-message = بالرسائل
by-message-note = كل دور رابط في محادثتك.
by-message-about = العب نقلتك وأرسل الرابط في أي محادثة. يفتحه صديقك ويردّ بالطريقة نفسها.
by-message-start = ابدأ
by-message-games = مبارياتك
by-message-awaits-move = دورك
by-message-awaits-sending = جاهزة للإرسال
by-message-awaits-reply = في انتظار الرد
by-message-forget = هل تزيل هذه المباراة؟
by-message-forget-about = لن يُبلَّغ صديقك. فتح آخر رابط منه يعيدها.
by-message-forget-yes = إزالة
by-message-friend = صديق
by-message-send-now = أرسل دورك الآن.
by-message-send-start = صديقك يلعب أولًا. أرسل إليه الرابط.
by-message-waiting = افتح رابط صديقك حين يصل.
by-message-ownLink = هذا رابطك أنت، لا رابط صديقك.
by-message-oldLink = هذا رابط سابق. وهذه هي المباراة الآن.
by-message-otherMoves = نقلات هذا الرابط تختلف عن مباراتك. حُفظت المباراتان.
by-message-send = أرسل الدور
by-message-send-ending = أرسل النتيجة
by-message-again = أعد الإرسال
by-message-done = لقد أرسلته
by-message-send-about = { $stage ->
    [start] صديقك يفتتح هذه المباراة. أرسل إليه الرابط.
    [ending] لم يرَ صديقك النهاية بعد. أرسل إليه الرابط.
   *[turn] يحمل الرابط المباراة كلها. ومتى أرسلته ثبتت نقلتك.
}
by-message-text = { $stage ->
    [start] مباراة منقلة أخرى؟ البداية لك.
    [ending] انظر كيف انتهت مباراتنا في المنقلة.
   *[turn] دورك في المنقلة.
}
by-message-needs-app = يحتاج صديقك إلى تطبيق المنقلة، ثم يلصق هذا في «العب مع صديق».
by-message-too-long = نقلات هذه المباراة أكثر من أن يحملها رابط.
by-message-reply = افتح الرد
by-message-reply-link = رابط صديقك
by-message-reply-about = إن لم يُفتح رابط صديقك هنا عند لمسه، فانسخ الرسالة والصقها أدناه.
share-this-board = مشاركة اللوح
share-this-board-note = هذه المباراة أو الوضعية، في رابط.
share-board-about = يحمل الرابط النقلات دون أسماء. ومن يفتحه يستطيع تتبّعها أو الاستكشاف أو متابعة اللعب.
share-game = المباراة كلها
share-game-text = انظر إلى مباراة المنقلة هذه.
share-position = هذه الوضعية
share-position-text = ماذا تلعب هنا؟
