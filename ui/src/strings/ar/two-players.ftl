seat-turn = دورك
seat-waiting = انتظار
result-counted-series = احتُسبت هذه المباراة من قبل. تعتمد السلسلة هذه النتيجة بدل السابقة.
