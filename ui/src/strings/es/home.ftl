home-waiting = Te esperan
home-in-play = En juego
home-today = Hoy
home-games = Juegos del mundo
home-ways = Formas de jugar
home-more = Más
home-show-more = Ver { $count } más
home-continue = Continuar
home-puzzle = Un reto
home-your-turn = Te toca
home-score = { $own }–{ $rival }
continue-game = Continuar · { home-score }
continue-match = Seguir · partida { $game }
review-resume = Volver al análisis

mode-twoPlayers = Dos jugadores
mode-boss = Contra jefes
mode-puzzle = Retos
set-up = Crear una posición
guide = Guía
history = Historial
settings = Ajustes
statistics = Estadísticas
keys = Teclas

today-puzzle = Reto de hoy
today-solved = ¡Resuelto!
today-no-streak = Inicia una racha
today-boss = Próximo jefe
today-champion = ¡Vencidos!
today-course = Llevas { $learned } de { $count }
today-course-done = ¡Curso completo!
today-rating = Tu puntuación
today-no-rating = Aún no hay
today-trend = { $change } en { $count ->
    [one] una partida
   *[other] { $count } partidas
}
