tutorial-step = الخطوة { $number } من { $lessons }
tutorial-leave = خروج
tutorial-next = التالي
tutorial-retry = حاول مجددًا
tutorial-sow-title = التوزيع
tutorial-sow-task = اختر أي حفرة ذهبية.
tutorial-sow = اختر أي حفرة من حفرك الذهبية. تسقط لآلئها واحدة واحدة باتجاه الأسهم. ما في مخزنك هو نقاطك.
tutorial-freeTurn-title = دور إضافي
tutorial-freeTurn-task = انتهِ في مخزنك.
tutorial-freeTurn = إذا سقطت آخر لؤلؤة في مخزنك، تلعب مرة أخرى. ابحث عن الحفرة التي تكفي للوصول إليه تمامًا.
tutorial-capture-title = الأسر
tutorial-capture-task = انتهِ في حفرتك الفارغة.
tutorial-capture = آخر لؤلؤة تسقط في حفرة فارغة لك تأسر كل ما يقابلها. أي حفرة تنتهي في حفرتك الفارغة؟
tutorial-win-title = الفوز
tutorial-win-task = اجمع { $target } بنقلة واحدة.
tutorial-win = أول مخزن يبلغ { $target } يفوز. لديك { $store }. ابحث عن النقلة الوحيدة التي تفوز الآن.
tutorial-classicSow-title = { tutorial-sow-title }
tutorial-classicSow-task = { tutorial-sow-task }
tutorial-classicSow = اختر أي حفرة ذهبية. تسقط بذورها واحدة واحدة باتجاه الأسهم. ما في المخزن الذهبي الكبير هو نقاطك.
tutorial-classicFreeTurn-title = { tutorial-freeTurn-title }
tutorial-classicFreeTurn-task = { tutorial-freeTurn-task }
tutorial-classicFreeTurn = إذا سقطت آخر بذرة في مخزنك، تلعب مرة أخرى. ابحث عن الحفرة التي تكفي للوصول إليه تمامًا.
tutorial-classicCapture-title = { tutorial-capture-title }
tutorial-classicCapture-task = { tutorial-capture-task }
tutorial-classicCapture = آخر بذرة تسقط في حفرة فارغة لك تأسر كل البذور المقابلة. أي حفرة تنتهي في حفرتك الفارغة؟
tutorial-classicEnd-title = النهاية
tutorial-classicEnd-task = وزّع بذرتك الأخيرة.
tutorial-classicEnd = تنتهي المباراة حين يفرغ أحد الصفين. وزّع بذرتك الأخيرة، وانظر أين تذهب بذور بيبر.
tutorial-classicWin-title = { tutorial-win-title }
tutorial-classicWin-task = أفرغ صف بيبر.
tutorial-classicWin = أنت متأخر، لكن بذور صفك ستصير لك. خذ آخر بذرتين لدى بيبر بالأسر، فتنتهي المباراة.
tutorial-answer = جرّب الحفرة { $pit }، وعُدّ { counter-plural } وهي تسقط.
tutorial-passed-sow = هذا هو التوزيع! قد تسقط في مخزنك، لكنها لا تسقط أبدًا في مخزن بيبر.
tutorial-passed-freeTurn = في المباراة، تلعب الآن مرة أخرى.
tutorial-passed-capture = ذهبت لؤلؤتك الأخيرة إلى مخزنك مع كل ما يقابلها.
tutorial-passed-win = بلغتَ { $target } وفزت!
tutorial-missed-sow = { tutorial-comfort }
tutorial-missed-freeTurn = { $side ->
    [s] سقطت آخر لؤلؤة في حفرتك { $pit }، لا في مخزنك.
   *[n] سقطت آخر لؤلؤة في حفرة بيبر { $pit }، لا في مخزنك.
}
tutorial-missed-capture = { $side ->
    [s] سقطت آخر لؤلؤة في حفرتك { $pit }، لا في حفرتك الفارغة.
   *[n] سقطت آخر لؤلؤة في حفرة بيبر { $pit }، لا في حفرتك الفارغة.
}
tutorial-missed-win = لديك { $store }، وهذا أقل من { $target }. ابحث عن أسر.
tutorial-passed-classicSow = { tutorial-passed-sow }
tutorial-passed-classicFreeTurn = { tutorial-passed-freeTurn }
tutorial-passed-classicCapture = ذهبت بذرتك الأخيرة إلى مخزنك مع كل ما يقابلها.
tutorial-passed-classicEnd = احتفظت بيبر ببذور صفها. في مخزنك بذور أكثر، فأنت الفائز!
tutorial-passed-classicWin = فرغ صفها، فاحتفظتَ بكل بذورك وفزت!
tutorial-missed-classicSow = { tutorial-comfort }
tutorial-missed-classicFreeTurn = { $side ->
    [s] سقطت آخر بذرة في حفرتك { $pit }، لا في مخزنك.
   *[n] سقطت آخر بذرة في حفرة بيبر { $pit }، لا في مخزنك.
}
tutorial-missed-classicCapture = { $side ->
    [s] سقطت آخر بذرة في حفرتك { $pit }، لا في حفرتك الفارغة.
   *[n] سقطت آخر بذرة في حفرة بيبر { $pit }، لا في حفرتك الفارغة.
}
tutorial-missed-classicEnd = { tutorial-comfort }
tutorial-missed-classicWin = ما زالت لدى بيبر بذور. انتهِ في حفرتك الفارغة المقابلة لها.
tutorial-praise = بالضبط!
tutorial-comfort = ليس تمامًا. حاول مرة أخرى!
tutorial-done = أحسنت اللعب!
tutorial-invitation = اثنا عشر زعيمًا في انتظارك. هل تتحدى أولهم؟
tutorial-boss = قابل الزعيم الأول
