seat-turn = Ikaw na
seat-waiting = Hintay
result-counted-series = Nabilang na ang larong ito. Ang resultang ito na ang gagamitin sa serye.
