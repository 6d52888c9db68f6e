### Deutsch. Model-made, from en.ftl.

number = { $count }
side-white = Weiß
side-black = Schwarz
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-master = Meister
level-perfect = Perfekt
level-number = Stufe { $number }
level-easy-about = Zieht meist zufällig, schließt aber oft eine Mühle.
level-medium-about = Denkt zwei Züge voraus.
level-hard-about = Denkt sechs Züge voraus.
level-expert-about = Spielt stark, übersieht aber manchen tiefen Plan.
level-master-about = Irrt sich fast nie und stellt Fallen.
level-perfect-about = Macht nie einen Fehler. Mehr als ein Remis ist nicht drin.
variant-nine = Mühle
variant-six = Sechsermühle
variant-twelve = Zwölfermühle
variant-lasker = Lasker-Mühle
variant-nine-short = Neuner
variant-six-short = Sechser
variant-twelve-short = Zwölfer
variant-lasker-short = Lasker
variant-nine-about = Das klassische Spiel: drei Quadrate und je neun Steine.
variant-six-about = Ein schnelles Spiel auf zwei Quadraten, mit je sechs Steinen und meist ohne Springen.
variant-twelve-about = Je zwölf Steine, und auch die Diagonalen sind Linien. Ein volles Brett ist remis.
variant-lasker-about = Je zehn Steine. Solange du Steine im Vorrat hast, darfst du setzen oder ziehen.

## Around the board

board = Spielbrett
controls = Spielsteuerung
rules-flying = Mit Springen
rules-no-flying = Ohne Springen
rules-quiet-hundred = 100-Züge-Regel
rules-quiet-unlimited = Ohne 50-Züge-Regel
rated = Gewertet
unrated = Ungewertet
player-name =
    { $who ->
        [you] Du
        [computer] Computer
        [white] Weiß
       *[black] Schwarz
    }
phase-placing = Setzen
phase-moving = Ziehen
phase-flying = Springen
men-in-hand = { $count } im Vorrat
men-taken = { $count } genommen
card-to-move = Am Zug
card-to-take = Stein nehmen
card-waiting = Wartet
card-can-fly = Darf springen
turn-far-card = Obere Karte drehen
turn-far-card-about = Für zwei, die einander gegenübersitzen.
moves = Züge
moves-none = Noch keine Züge
moves-none-place = Noch keine Züge. Tippe auf einen Punkt, um den ersten Stein zu setzen.

## The toolbar

menu = Menü
tool-new-game = Neu
resign = Aufgeben
rematch = Revanche
undo = Zurück
redo = Vor
hint = Tipp
review = Analyse
tool-play-on = Spielen
tool-previous = Zurück
tool-next = Weiter
tool-slip = Fehler
tool-better = Besser
tool-to-game = Partie
tool-values = Zeigen, wohin jeder Zug führt
retry-move = Hier einen anderen Zug versuchen
tool-retry = Nochmal
tool-set-up = Aufbauen
tool-answer = Lösung
tool-analyse = Analysieren
tool-done = Fertig
menu-play = Spielen
menu-learn = Lernen
menu-look-back = Zurückblicken
study-menu = Mehr

## The status line

turn =
    { $who ->
        [you] Du bist am Zug
        [computer] Computer am Zug
        [white] Weiß ist am Zug
       *[black] Schwarz ist am Zug
    }
turn-mill =
    { $who ->
        [white] Mühle für Weiß!
        [black] Mühle für Schwarz!
       *[you] Mühle für dich!
    }
do-place = Setze einen Stein.
do-place-or-slide = Setze oder ziehe einen Stein.
do-slide = Wähle einen Stein zum Ziehen.
do-fly = Wähle einen Stein zum Springen.
do-remove =
    { $opponent ->
        [white] Nimm einen weißen Stein weg.
       *[black] Nimm einen schwarzen Stein weg.
    }
do-computer = Er denkt nach …
do-friend = Dein Gegenüber ist am Zug.
do-choose-destination = Wähle das Ziel für { $point }.
result =
    { $winner ->
        [you] Du gewinnst!
        [computer] Computer gewinnt
        [white] Weiß gewinnt
        [black] Schwarz gewinnt
       *[nobody] Remis
    }
reason-two-men =
    { $loser ->
        [white] Weiß hat nur noch zwei Steine.
       *[black] Schwarz hat nur noch zwei Steine.
    }
reason-blocked =
    { $loser ->
        [white] Weiß kann nicht mehr ziehen.
       *[black] Schwarz kann nicht mehr ziehen.
    }
reason-resignation =
    { $loser ->
        [white] Weiß hat aufgegeben.
       *[black] Schwarz hat aufgegeben.
    }
reason-full-board = Das Brett ist voll.
reason-repetition = Dreimal dieselbe Stellung.
reason-quiet-moves = Zu viele Züge ohne Mühle.
reason-agreement = Beide haben sich geeinigt.
turned =
    { $who ->
        [you] Die Partie kippte im { $number }. Zug, als du { $turn } gespielt hast.
        [computer] Die Partie kippte im { $number }. Zug, als der Computer { $turn } spielte.
        [white] Die Partie kippte im { $number }. Zug, als Weiß { $turn } spielte.
       *[black] Die Partie kippte im { $number }. Zug, als Schwarz { $turn } spielte.
    }
note-quiet =
    { $count ->
        [one] Remis in { $count } Zug
       *[other] Remis in { $count } Zügen
    }
note-repeated = Stellung wiederholt: beim 3. Mal remis
note-counted = Das erste Ende zählt: { $result }
rating-first = Vorläufige Wertung { $rating }
rating-after = Wertung { $rating } ({ $change })
rating-after-provisional = Vorläufige Wertung { $rating } ({ $change })
rating-provisional = vorläufig

## Why a tap or a command was not obeyed

illegal-game-over = Die Partie ist zu Ende.
illegal-point-taken = Dieser Punkt ist besetzt.
illegal-hand-empty = Wähle zuerst einen deiner Steine.
illegal-must-place = Setze zuerst alle deine Steine.
illegal-no-man = Dort steht kein Stein.
illegal-opponents-man = Das ist nicht dein Stein.
illegal-man-blocked = Dieser Stein ist blockiert.
illegal-not-neighbour = Ziehe nur zum Nachbarpunkt.
illegal-removal-needed = Nimm zuerst einen Stein weg.
illegal-no-mill = Dafür brauchst du eine neue Mühle.
illegal-own-man = Das ist dein eigener Stein.
illegal-man-in-mill = Dieser Stein steht in einer Mühle.
refusal-no-such-point = Diesen Punkt gibt es hier nicht.
refusal-computers-turn = Warte auf seinen Zug.
refusal-friends-turn = Warte auf den Zug deines Gegenübers.
refusal-players-turn = Du bist am Zug.
refusal-nothing-to-undo = Es gibt nichts zurückzunehmen.
refusal-nothing-to-redo = Es gibt nichts wiederherzustellen.
refusal-no-draw-with-computer = Biete dem Computer das Remis an.
refusal-no-computer = Diese Partie geht nicht gegen den Computer.
refusal-no-offer = Der Computer will nicht aufgeben.
refusal-draw-too-early = Noch kein Remis: Es sind Steine zu setzen.
refusal-draw-declined = Der Computer lehnt ab und spielt weiter.
refusal-too-many-games = Du hast 100 laufende Partien. Beende erst eine.
refusal-solution = „Perfekt“ kann die Lösung nicht lesen. Sieh in den Einstellungen nach.
refusal-downloading = Merels muss erst fertig laden. Bleib online und versuch es gleich noch einmal.
refusal-not-found = Diese Partie oder Aufgabe gibt es nicht mehr.
refusal-not-saved = Nichts wurde geändert, weil Merels gerade nicht speichern kann.
refusal-file = Die Datei ließ sich nicht lesen oder schreiben: { $cause }
refusal-internal = Etwas ist schiefgegangen: { $cause }

## For screen readers

point-contents =
    { $man ->
        [white] weißer Stein
        [black] schwarzer Stein
       *[none] frei
    }
point-place = hier setzen
point-move = hierher ziehen
point-pick = kann ziehen
point-picked = ausgewählt
point-remove = kann weggenommen werden
said-new-game = Eine neue Partie beginnt.
said-undo =
    { $count ->
        [0] Zurück zum Anfang.
       *[other] Zurück zu Zug { $count }.
    }
said-redo = { $turn } wiederholt.
said-place =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    } setzt auf { $to }.
said-move =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    } zieht von { $from } nach { $to }.
said-mill = Mühle auf { $points }.
said-removal =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    } nimmt den Stein auf { $point } weg.

## Trouble with the saved data

notices = Deine Spieldaten
notices-dismiss = OK
notice-restored = Beschädigte Datei beiseitegelegt
notice-restored-text = Der letzte intakte Stand wurde geladen; die allerletzte Änderung kann fehlen. Die beschädigte Datei liegt hier:
notice-unrecoverable = Beschädigte Datei nicht zu retten
notice-unrecoverable-text = Es gab keine intakte Kopie, daher macht Merels ohne ihren Inhalt weiter. Die beschädigte Datei liegt hier:
notice-games-set-aside =
    { $lost ->
        [0] Beschädigte Partiendatei repariert
        [one] { $lost } beschädigte Partie beiseitegelegt
       *[other] { $lost } beschädigte Partien beiseitegelegt
    }
notice-games-set-aside-text =
    { $kept ->
        [0] Keine Partie in der beschädigten Datei war lesbar.
        [one] { $kept } Partie in der beschädigten Datei war intakt und bleibt erhalten.
       *[other] { $kept } Partien in der beschädigten Datei waren intakt und bleiben erhalten.
    } Die Datei selbst liegt jetzt hier:
notice-partly-restored = Beschädigte Datei teilweise gerettet
notice-partly-restored-text = Merels hat alles behalten, was noch lesbar war. Eine laufende Partie, Einstellungen oder Fortschritte können fehlen. Die beschädigte Datei liegt hier:
notice-newer-version = Kein Speichern: Daten aus neuerer Version
notice-newer-version-text = Deine Daten bleiben unangetastet. Du kannst spielen, aber gespeichert wird erst wieder, wenn du Merels aktualisierst.
notice-newer-games = Einige Partien sind aus neuerer Version
notice-newer-games-text = Sie bleiben unangetastet und fehlen in der Statistik, bis du Merels aktualisierst.
notice-unreadable = Gespeicherte Daten sind gerade nicht lesbar
notice-unreadable-text = Die Datei bleibt unverändert, und in ihr wird nichts gespeichert, bis Merels sie lesen kann. Du kannst weiterspielen oder Merels neu öffnen. Das System meldet:
notice-disk-full = Kein Speichern: Speicher voll
notice-disk-full-text = Du kannst weiterspielen. Gib etwas Platz frei, dann wird mit deinem nächsten Zug alles gespeichert.
notice-read-only = Kein Speichern: Schreibschutz
notice-read-only-text = Du kannst weiterspielen. Sobald Merels in seinen Ordner schreiben darf, wird mit deinem nächsten Zug alles gespeichert.
notice-save-failed = Speichern fehlgeschlagen
notice-save-failed-text = Du kannst weiterspielen; Merels versucht es bei jedem Zug erneut. Das System meldet:

## Only in the web app

download-under-way = Das Wissen des Computers wird geladen: { $percent } %
download-stalled = Das Wissen des Computers fehlt noch. Warten auf eine Verbindung…
notice-browser-full = Kein Speichern: Browserspeicher voll
notice-browser-full-text = Du kannst weiterspielen. Schaff etwas Platz, dann wird mit deinem nächsten Zug alles gespeichert. Bis dahin sichert „Exportieren“ in den Einstellungen deine Partien.
notice-browser-refuses = Kein Speichern: Der Browser lehnt ab
notice-browser-refuses-text = Du kannst weiterspielen, und „Exportieren“ in den Einstellungen sichert deine Partien. Erlaube dieser Website, Daten abzulegen, damit sie hier gespeichert werden. Der Browser meldet:
notice-may-erase = Dieser Browser kann deine Partien löschen
notice-may-erase-text = Ein Browser kann die Daten einer Website löschen, wenn der Platz knapp wird. Safari tut das nach einer Woche ohne Besuch. Leg Merels auf den Startbildschirm, dann sind deine Partien sicher. Auf dem iPhone beginnt es dort leer: Nimm deine Partien mit „Exportieren“ und „Einlesen“ in den Einstellungen mit.
start-old-browser = Dieser Browser ist zu alt für Merels. Bitte aktualisiere ihn.
start-failed = Merels konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.

## Questions

close = Schließen
cancel = Abbrechen
agree-draw = Remis vereinbaren
offer-draw = Remis anbieten
accept-resignation = Aufgabe annehmen
confirm-resign = Partie aufgeben?
confirm-resign-text =
    { $who ->
        [white] Weiß gibt auf, und Schwarz gewinnt.
        [black] Schwarz gibt auf, und Weiß gewinnt.
       *[you] Du gibst auf, und der Computer gewinnt.
    }
confirm-resign-yes = Aufgeben
confirm-draw = Remis vereinbaren?
confirm-draw-text = Wenn ihr beide zustimmt, endet die Partie unentschieden.
confirm-draw-yes = Zustimmen
confirm-offer-draw = Remis anbieten?
confirm-offer-draw-text = Wenn der Computer annimmt, endet die Partie unentschieden.
confirm-offer-draw-yes = Anbieten
confirm-undo = Zug zurücknehmen?
confirm-undo-text = Die Partie ist dann ungewertet: Ihr Ergebnis ändert deine Wertung nicht.
confirm-undo-yes = Zurücknehmen
confirm-hint = Tipp holen?
confirm-hint-text = Die Partie ist dann ungewertet: Ihr Ergebnis ändert deine Wertung nicht.
confirm-hint-yes = Tipp zeigen
confirm-leave = Partie verlassen?
confirm-leave-text = Die laufende Partie ist nicht beendet. Eine neue ersetzt sie.
confirm-leave-yes = Verlassen
confirm-reset = Statistik zurücksetzen?
confirm-reset-text = Die Partien, die jetzt hier sind, zählen nicht mehr: Ergebnisse, Serien und Wertungen beginnen von vorn. Die Partien selbst bleiben erhalten. Das lässt sich nicht rückgängig machen.
confirm-reset-yes = Zurücksetzen
confirm-delete-game = Diese Partie löschen?
confirm-delete-game-text = Sie verschwindet auch aus der Statistik und deiner Wertung. Das lässt sich nicht rückgängig machen.
confirm-delete-game-yes = Löschen
confirm-delete-games = Alle Partien löschen?
confirm-delete-games-text = Alle früheren Partien verschwinden, unabhängig von den Filtern, und mit ihnen Statistik und Wertungen. Das lässt sich nicht rückgängig machen.
confirm-delete-games-yes = Alle löschen

## New game

new-game = Neue Partie
start = Partie beginnen
variant = Variante
opponent = Gegner
opponent-match-me = Ebenbürtig
opponent-computer = Computer
opponent-person = Zu zweit
level = Stufe
dial-reading = Stufe { $number } von { $count } · Wertung { $rating }
dial-weaker = Schwächer
dial-stronger = Stärker
dial-named = Stufen mit Namen
dial-about =
    { $below ->
        [easy] Schließt seine Mühlen, übersieht aber manche von dir.
        [medium] Sieht die meisten Drohungen, aber nicht jeden Plan.
        [hard] Irrt sich selten, lässt sich aber überspielen.
        [expert] Sehr schwer zu schlagen.
       *[none] Für den Anfang: übersieht sogar eigene Mühlen.
    }
match-me-about = Für jede Partie die Stufe nahe deiner Wertung von { $rating }.
match-me-new = Erst geschätzt. Die Stufe folgt deinen Ergebnissen.
unrated-by-coach = Der Trainer ist an, also bleibt die Partie ungewertet.
colour = Farbe
your-colour = Deine Farbe
colour-random = Zufällig
colour-alternating = Im Wechsel
house-rules = Hausregeln
flying = Springen
flying-about = Mit den letzten drei Steinen auf jeden freien Punkt.
quiet-limit = Remis, wenn kein Stein fällt
quiet-limit-about = Nach jedem Setzen oder Wegnehmen wird neu gezählt.
quiet-limit-fifty = In 50 Zügen
quiet-limit-hundred = In 100 Zügen
quiet-limit-unlimited = Nie

## Settings

settings = Einstellungen
language = Sprache
language-system = Wie im System
theme = Darstellung
theme-system = System
theme-light = Hell
theme-dark = Dunkel
theme-high-contrast = Hoher Kontrast
board-light-wood = Helles Holz
board-dark-wood = Dunkles Holz
board-plain = Schlicht
board-high-contrast = Hoher Kontrast hat ein eigenes Brett. Deine Wahl gilt für jede andere Darstellung.
animation = Animation
animation-off = Aus
animation-fast = Schnell
animation-normal = Normal
animation-slow = Langsam
coordinates = Koordinaten
mark-legal-points = Zeigen, wohin ein Stein darf
sound = Töne
haptics = Vibration
haptics-about = Auf Telefonen, die vibrieren können.
coach = Trainer
coach-about = Warnt dich vor einem Zug, der verliert oder den Gewinn vergibt. Solche Partien sind ungewertet. Die Statistik führt sie unter „Mit Rücknahme oder Hilfe“.
data = Deine Daten
data-about = Partien, Einstellungen und Fortschritt in einer Datei, für ein neues Gerät. Das Einlesen ergänzt, was schon da ist.
data-export = Exportieren…
data-restore = Einlesen…
data-restored =
    { $count ->
        [0] Eingelesen. Alle Partien waren schon da.
        [one] Eingelesen, mit { $count } neuen Partie. Eine weitergespielte Partie zählt als neu.
       *[other] Eingelesen, mit { $count } neuen Partien. Eine weitergespielte Partie zählt als neu.
    }
data-restore-part = Lesbaren Teil einlesen
data-part-added =
    { $count ->
        [0] Der lesbare Teil ist eingelesen. Er enthielt keine neue Partie.
        [one] Der lesbare Teil ist eingelesen, mit { $count } neuen oder längeren Partie.
       *[other] Der lesbare Teil ist eingelesen, mit { $count } neuen oder längeren Partien.
    }
data-part-lost =
    { $count ->
        [0] War die Datei unvollständig, können Partien fehlen.
        [one] { $count } beschädigte Partie wurde ausgelassen.
       *[other] { $count } beschädigte Partien wurden ausgelassen.
    }
data-part-none = Nichts in dieser Datei ist lesbar. Nichts wurde geändert.
backup-foreign = Das ist keine Datei mit Merels-Daten. Nichts wurde geändert.
backup-newer = Die Datei stammt von einem neueren Merels. Aktualisiere Merels zuerst.
backup-damaged = Die Datei ist beschädigt oder unvollständig. Nichts wurde geändert. Du kannst den lesbaren Teil einlesen.
backup-too-large = Die Datei ist größer als 128 MB.

## Keyboard

shortcuts = Tastenkürzel
keys-arrows = Den Linien folgen
keys-enter = Setzen, wählen, ziehen oder wegnehmen
keys-type = Einen Punkt über seinen Namen spielen
keys-escape = Stein loslassen oder schließen
keys-step = Durch eine Analyse blättern
key-page-up = Bild↑
key-page-down = Bild↓
key-arrows = Pfeiltasten
key-enter = Eingabe
key-escape = Esc
key-control = Strg
key-command = Cmd
key-shift = Umschalt

## Statistics

statistics = Statistik
statistics-all = Alle
filters-match-none = Keine Partie passt zu dieser Auswahl.
filters-clear = Alle Partien zeigen
statistics-counting = Gezählte Partien
statistics-unassisted = Ohne Hilfe
statistics-assisted = Mit Rücknahme oder Hilfe
statistics-more-assisted =
    { $count ->
        [one] Du hast außerdem { $count } Partie mit Rücknahme oder Hilfe gespielt.
       *[other] Du hast außerdem { $count } Partien mit Rücknahme oder Hilfe gespielt.
    }
statistics-more-unassisted =
    { $count ->
        [one] Du hast außerdem { $count } Partie ohne Hilfe gespielt.
       *[other] Du hast außerdem { $count } Partien ohne Hilfe gespielt.
    }
statistics-games =
    { $count ->
        [one] Partie
       *[other] Partien
    }
statistics-wins = Siege
statistics-draws = Remis
statistics-losses = Verloren
statistics-result =
    { $result ->
        [win] Sieg
        [draw] Remis
       *[loss] Niederlage
    }
statistics-none = Beende eine Partie gegen den Computer, ohne Rücknahme und Hilfe. Dann siehst du hier deine Ergebnisse.
rating-in = Deine Wertung: { $variant }
rating-games =
    { $count ->
        [one] Nach { $count } gewerteten Partie.
       *[other] Zwischen { $lowest } und { $highest } in { $count } gewerteten Partien.
    }
rating-about = Die Wertung ist eine eigene Skala von Merels, mit Leicht bei 400. Sie wurde nicht an Menschen gemessen. Deine ist bis zur zehnten Partie vorläufig.
timeline = Im Lauf der Zeit
timeline-ahead =
    { $count ->
        [one] Du hast { $count } Partie mehr gewonnen als verloren.
       *[other] Du hast { $count } Partien mehr gewonnen als verloren.
    }
timeline-behind =
    { $count ->
        [one] Du hast { $count } Partie mehr verloren als gewonnen.
       *[other] Du hast { $count } Partien mehr verloren als gewonnen.
    }
timeline-level = Du hast genauso oft gewonnen wie verloren.
timeline-about = Die Linie steigt mit jedem Sieg und fällt mit jeder Niederlage.
statistics-streak = Aktuelle Serie
statistics-best-streak = Beste Serie
statistics-recent = Letzte Partien
statistics-decided = Entschieden beim
statistics-undecided = Werte deine Partien aus, um zu sehen, in welcher Phase sie sich entscheiden.
statistics-reset = Statistik zurücksetzen
streak-win =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
streak-draw = { $count } Remis
streak-loss =
    { $count ->
        [one] { $count } Niederlage
       *[other] { $count } Niederlagen
    }

## How to play

how-to-play = Spielanleitung
learn-goal = Das Ziel
learn-goal-text = Ihr habt je neun Steine, und Weiß beginnt. Bringst du drei in eine Reihe, nimmst du einen gegnerischen Stein weg. Du gewinnst, wenn dein Gegner nur noch zwei Steine hat oder nicht mehr ziehen kann.
learn-goal-diagram = Schwarz hat nur noch zwei Steine: Weiß hat gewonnen.
learn-mills = Mühlen
learn-mills-text = Drei deiner Steine auf einer geraden Linie bilden eine Mühle. Die Linie muss auf dem Brett eingezeichnet sein; um die Ecke geht es nie.
learn-mills-diagram = Weiß hat auf b6, d6 und f6 eine Mühle geschlossen.
learn-placing = Zuerst: Setzen
learn-placing-text = Setzt abwechselnd einen Stein auf einen freien Punkt, bis beide Vorräte leer sind. Wo vier Linien zusammentreffen, hat ein Stein später am meisten Platz.
learn-placing-diagram = Der nächste Stein darf auf jeden freien Punkt.
learn-moving = Dann: Ziehen
learn-moving-text = Ziehe einen Stein entlang einer Linie auf einen freien Nachbarpunkt. Tippe erst auf den Stein und dann auf den Punkt, oder schiebe ihn dorthin.
learn-moving-diagram = Der Stein auf d6 erreicht d7, f6 oder d5.
learn-flying = Zuletzt: Springen
learn-flying-text = Hast du nur noch drei Steine, dürfen sie auf jeden freien Punkt springen. Wer mehr Steine hat, muss weiterhin ziehen.
learn-flying-diagram = Weiß kann von a7 nach b2 springen und eine Mühle schließen.
learn-removal = Steine wegnehmen
learn-removal-text = Immer wenn du eine Mühle schließt, nimmst du einen gegnerischen Stein aus dem Spiel. Steine in einer Mühle sind geschützt, außer alle gegnerischen Steine auf dem Brett stehen in Mühlen.
learn-removal-diagram = Weiß darf c4 oder d2 nehmen. Die schwarze Mühle ist geschützt.
learn-ending = Das Ende der Partie
learn-ending-text = Du verlierst, wenn du nur noch zwei Steine hast oder nicht ziehen kannst. Remis ist es, wenn eine Stellung zum dritten Mal entsteht oder 50 Züge in Folge kein Stein gesetzt oder weggenommen wird.
learn-ending-diagram = Schwarz ist am Zug, aber eingesperrt, und verliert.
learn-marks = Zeichen auf dem Brett
mark-picked = Der Stein, den du aufgenommen hast
mark-go = Ein Punkt, auf den er darf
mark-played = Der zuletzt gespielte Stein
mark-ghost = Hier wurde gerade ein Stein weggenommen
mark-take = Ein Stein, der weggenommen werden kann
mark-threat = Eine Drohung oder ein Zug, der verliert
mark-advice = Ein Tipp oder ein Zug, der gewinnt
learn-variants = Varianten
learn-questions = Häufige Fragen
question-reopen = Darf ich eine Mühle öffnen und wieder schließen?
question-reopen-answer = Ja. Ziehe einen Stein heraus und später wieder hinein. Du nimmst jedes Mal einen Stein weg.
question-double = Bringen zwei Mühlen auf einmal zwei Steine?
question-double-answer = Nein. Ein Zug nimmt höchstens einen Stein weg.
question-must = Darf ich aussetzen oder aufs Wegnehmen verzichten?
question-must-answer = Nein. Wer ziehen kann, muss ziehen, und zu einer neuen Mühle gehört das Wegnehmen.
question-diagonal = Zählen Diagonalen?
question-diagonal-answer = Nur bei der Zwölfermühle, wo sie auf dem Brett eingezeichnet sind.
question-start = Ist Weiß im Vorteil?
question-start-answer = Nicht bei bestem Spiel: Dann endet Mühle remis. Weiß beginnt, aber Schwarz setzt den letzten Stein.

## The complete solution

solution = Perfektes Spiel
solution-offer = Merels kann Mühle auf diesem Computer lösen und danach perfekt spielen. Das dauert etwa { $minutes ->
    [one] eine Minute
   *[other] { $minutes } Minuten
  } und braucht { $memory } GB Arbeitsspeicher. Auf dem Datenträger sind währenddessen { $peak } GB nötig, danach { $size } GB.
solution-building = Wird gelöst: { $percent } %
solution-time-left = Wird gelöst: { $percent } %, noch etwa { $minutes ->
    [one] eine Minute
   *[other] { $minutes } Minuten
  }
solution-meanwhile = Du kannst inzwischen spielen. Wenn du Merels schließt, geht es beim nächsten Mal weiter.
solution-paused = Angehalten bei { $percent } %
solution-ready = Mühle ist gelöst. Wähle für eine neue Partie die Stufe „Perfekt“.
solution-chosen = „Perfekt“ spielt Mühle mit der Lösung in { $path }
solution-build = Spiel lösen
solution-pause = Anhalten
solution-resume = Fortsetzen
solution-repair = Prüfen und reparieren
solution-choose = Ordner wählen …
solution-choose-title = Ordner einer fertigen Lösung wählen
solution-forget = Ordner nicht mehr verwenden
solution-delete = Dateien löschen
confirm-delete = Lösung löschen?
confirm-delete-text = „Perfekt“ kann Mühle erst wieder spielen, wenn du das Spiel neu löst. Deine Partien und die Statistik bleiben erhalten.
confirm-delete-yes = Löschen
trouble-not-solved = Für diese Regeln gibt es hier keine vollständige Lösung.
trouble-no-space = Zu wenig Speicherplatz: { $needed } GB sind nötig, { $free } GB sind frei.
trouble-busy = In diesem Ordner rechnet schon ein anderes Programm.
trouble-missing = Die Lösung ist unvollständig: { $path } fehlt.
trouble-damaged = { $path } ist beschädigt. Erneutes Lösen repariert die Datei.
trouble-newer = { $path } stammt von einer neueren Version von Merels.
trouble-failed = Das Lösen ist fehlgeschlagen: { $detail }

## Hints and the coach. A purpose follows a move's name, such as d6, and $mill reads b2-b4-b6.

purpose-wins = { $turn }, das gewinnt die Partie
purpose-closes = { $turn }, das schließt die Mühle { $mill }
purpose-blocks = { $turn }, das verhindert die Mühle { $mill }
purpose-two-threats = { $turn }, das droht zwei Mühlen
purpose-threatens = { $turn }, das droht die Mühle { $mill }
purpose-keeps-win = { $turn }, das hält den Gewinn
purpose-keeps-draw = { $turn }, das hält das Remis
hint-turn = Versuch { $turn }.
coach-sure =
    { $was ->
        [win] Das vergibt den Gewinn
       *[draw] Das verliert die Partie
    }
coach-likely =
    { $was ->
        [win] Das vergibt wohl den Gewinn
       *[draw] Das verliert wohl
    }
coach-loses-now = Das verliert sofort
coach-allows-draw = Damit kann der Computer Remis machen
coach-draws =
    { $reason ->
        [repetition] Das ist Remis durch Wiederholung
        [full-board] Das füllt das Brett: Remis
       *[other] Zu lange keine Mühle: Das ist Remis
    }
coach-win-left = Du kannst noch gewinnen. Nimm zurück oder spiel weiter.
coach-win-left-likely = Du stehst wohl auf Gewinn. Nimm zurück oder spiel weiter.
coach-checking = Der Trainer prüft deinen Zug …
coach-reply = Es folgt { $turn }. Nimm zurück oder spiel weiter.
offer-first-game = Neu bei Mühle? Lerne es in fünf Minuten
offer-decline = Nein, danke
offer-match-me =
    { $reason ->
        [winning] Zu leicht? Versuch „Ebenbürtig“
        [losing] Zu schwer? Versuch „Ebenbürtig“
       *[untried] Ebenbürtig: eine faire Partie
    }
offer-resignation = Der Computer will aufgeben. Annehmen?
offer-play-it-out = Zu Ende spielen

## History

history = Frühere Partien
history-none = Spiel eine Partie. Danach kannst du sie dir hier noch einmal ansehen.
history-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
history-turns =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
history-delete = Löschen: { $game }
history-delete-all = Alle Partien löschen
ending = Ergebnis
ending-win = Gewonnen
ending-draw = Remis
ending-loss = Verloren
ending-unfinished = Unbeendet

## Review and the analysis board

back = Brett schließen
analysis = Analysebrett
variation = Abspiel
standing-sure =
    { $winner ->
        [white] Weiß gewinnt bei bestem Spiel.
        [black] Schwarz gewinnt bei bestem Spiel.
       *[nobody] Bei bestem Spiel ist es Remis.
    }
standing-likely =
    { $winner ->
        [white] Weiß steht wohl auf Gewinn.
        [black] Schwarz steht wohl auf Gewinn.
       *[nobody] Die Partie sieht ausgeglichen aus.
    }
numbered-turn =
    { $side ->
        [white] { $number }. { $turn }
       *[black] { $number }… { $turn }
    }
slip =
    { $was ->
        [win] { $turn } vergibt den Gewinn
       *[draw] { $turn } vergibt das Remis
    }
slip-decisive = { $turn } entschied die Partie
better-sure = Besser war { $turn }.
better-likely = Wohl besser war { $turn }.
out-of-reach = Der Gewinn dauert zu lange: Vorher endet die Partie remis
review-working = Die Partie wird ausgewertet…
review-decided = Die Raute im Verlauf ist der entscheidende Zug.
review-undecided = Kein einzelner Zug hat entschieden.
graph = Wer auf Gewinn stand
graph-at = Zug { $turn } von { $count }
value-win = gewinnt
value-draw = hält Remis
value-loss = verliert
value-win-likely = gewinnt wohl
value-draw-likely = hält wohl Remis
value-loss-likely = verliert wohl
value-unsure = unsicher
game-number = Partie { $number } von { $count }
game-previous = Vorige Partie
game-next = Nächste Partie
play-on = Von hier aus spielen
play-on-about = Eine Partie aus einer gewählten Stellung ist ungewertet. Die Statistik führt sie unter „Mit Rücknahme oder Hilfe“.
set-up = Stellung aufbauen
set-up-about = Tippe auf einen Punkt für einen weißen Stein, erneut für einen schwarzen und noch einmal zum Leeren.
set-up-clear = Leeren
set-up-to-move = Am Zug
set-up-hand =
    { $side ->
        [white] Vorrat von Weiß
       *[black] Vorrat von Schwarz
    }

## Copying, saving and opening

transfer = Kopieren, sichern, öffnen
this-game = Diese Partie
this-position = Diese Stellung
copy = Kopieren
copied = Kopiert.
save-file = Sichern…
saved = Gesichert.
open-title = Partie oder Stellung öffnen
paste = Hier einfügen
open-text = Text öffnen
open-file = Datei öffnen…
record-game = Partie { $game }
record-move = Zug { $move }
record-text = „{ $text }“
record-not-a-move = Das ist kein Mühlezug.
record-no-such-point = Diesen Punkt gibt es auf dem Brett nicht.
record-out-of-step = Die Nummer passt nicht: Ein Zug fehlt oder ist zu viel.
record-unclosed = Diese Klammer wird nie geschlossen.
record-bad-tag = Eine Kopfzeile besteht aus Name und Wert in Anführungszeichen, in eckigen Klammern.
record-unknown-value = Diesen Wert kennt Merels nicht.
record-two-results = Das Ergebnis weicht von der Kopfzeile Result ab.
record-odd-position = Die Stellung steht mitten in einem Zug, oder ihre Zahlen passen nicht zum Brett.
record-empty = Darin steht keine Partie und keine Stellung.
record-too-large = Das sind mehr als 32 MB.
record-too-long = Eine Partie darf höchstens 10.000 Züge haben.
record-too-many-tags = Eine Partie darf höchstens 256 Kopfzeilen haben.
record-too-deep = Abspiele dürfen höchstens 64-fach verschachtelt sein.
position-fields = Eine Stellung hat fünf Teile: Brett, Seite am Zug, beide Vorräte und die Züge seit dem letzten Setzen oder Wegnehmen.
position-shape = Das Brett passt nicht zur Variante.
position-man = Auf einem Punkt steht W, B oder ein Punktzeichen, nicht „{ $text }“.
position-side = Am Zug ist w oder b, nicht „{ $text }“.
position-count = „{ $text }“ ist keine Anzahl.
position-too-many-men =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    } hat auf dem Brett und im Vorrat zusammen mehr als { $most } Steine.
position-too-few-men =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    } hat gerade gezogen und braucht daher mindestens drei Steine.
position-hands =
    { $side ->
        [white] Ist Weiß am Zug, müssen beide Vorräte gleich sein.
       *[black] Ist Schwarz am Zug, hat Schwarz einen Stein mehr im Vorrat, oder beide sind leer.
    }

## Lessons and puzzles

learn = Lektionen und Aufgaben
lessons = Lektionen
puzzles = Aufgaben
puzzles-rated = Aufgaben für dich
puzzles-daily = Aufgabe des Tages
puzzles-mistake = Deine eigenen Fehler
daily-open = Für alle dieselbe
daily-solved = Gelöst. Morgen gibt es eine neue.
solved-of = { $solved } von { $count } gelöst
rating = Deine Wertung: { $rating }
rating-change = Wertung { $change }
mistakes-due =
    { $count ->
        [one] { $count } Stellung zum Wiederholen
       *[other] { $count } Stellungen zum Wiederholen
    }
mistakes-waiting = Deine eigenen Fehler kommen an einem späteren Tag wieder.
mistakes-none = Werte eine verlorene Partie aus, dann kommt der Verlustzug hier als Aufgabe wieder.
mistake-about = Aus einer deiner Partien
mistake-mended = Das ist besser als dein Zug in der Partie.
puzzle-keep-win =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    } zieht und gewinnt
puzzle-keep-draw =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    } zieht und rettet das Remis
puzzle-theme = Die Idee: { $lesson }.
solved = Gut gemacht!
wrong = Nicht ganz
wrong-reply = Es folgt { $turn }.
answer-turn = Spiel { $turn }.
keep-going = Richtig. Finde nun den nächsten Zug.
lesson-step = Stellung { $number } von { $count }
lesson-go-on = Es folgt eine weitere Stellung mit derselben Idee.
lesson-finished = Das war die letzte Stellung. Achte in deinen Partien auf diese Idee.
goal-safe =
    { $turns ->
        [one] Verliere jetzt keinen Stein
       *[other] Bleib { $turns } Züge lang sicher
    }
goal-gain =
    { $men ->
        [one] Gewinne einen Stein
       *[other] Gewinne { $men } Steine
    } { $turns ->
        [one] ohne Verlust
       *[other] in { $turns } Zügen
    }
goal-win =
    { $turns ->
        [one] Gewinne in einem Zug
       *[other] Gewinne in { $turns } Zügen
    }
goal-keep-draw =
    { $turns ->
        [one] Halte das Remis
       *[other] Halte { $turns } Züge das Remis
    }
goal-keep-win = Finde einen Gewinnzug
goal-safe-missed = Nun bleibst du nicht mehr ohne Verlust.
goal-gain-missed = Nun kommst du nicht rechtzeitig in Vorteil.
goal-win-missed = Nun kommt der Sieg nicht rechtzeitig.
goal-keep-draw-missed = Nun verlierst du bei bestem Gegenspiel.
goal-keep-win-missed = Nun ist der Gewinn dahin.
lesson-first-game = Deine erste Partie
lesson-crossings = Besetze die Kreuzungen
lesson-crossings-text = Auf d6, f4, d2 und b4 treffen sich vier Linien. Dort hat ein Stein die meisten Wege und ist am schwersten einzusperren.
lesson-patience = Keine Mühle um jeden Preis
lesson-patience-text = Eine frühe Drohung oder Mühle ballt deine Steine, während der Gegner die guten Punkte nimmt. Oft ist ein ruhiger Zug stärker.
lesson-block = Erst blocken, dann bauen
lesson-block-text = Suche vor jedem Zug nach zwei gegnerischen Steinen auf einer Linie. Ihre Mühle kommt vor deiner.
lesson-double-threat = Stelle eine Doppeldrohung
lesson-double-threat-text = Eine Drohung ist leicht abzuwehren. Stell mit einem Zug zwei auf, dann lässt sich nur eine stoppen.
lesson-open-mill = Öffne die Mühle sicher
lesson-open-mill-text = Zieh einen Stein aus der Mühle und zurück, um erneut zu schlagen. Prüfe vorher, dass kein Gegner in die Lücke kommt.
lesson-running-mill = Baue eine Zwickmühle
lesson-running-mill-text = Schließt der Stein, der eine Mühle verlässt, eine zweite, schlägst du mit jedem Zug.
lesson-removal = Nimm den richtigen Stein
lesson-removal-text = Nimm den Stein, der gleich eine Mühle gegen dich schließt, oder den, der deiner nächsten im Weg steht.
lesson-room = Bleib beweglich
lesson-room-text = Wer nicht ziehen kann, verliert, egal mit wie vielen Steinen. Zähle die freien Punkte neben den Steinen beider Seiten.
lesson-flying = Drei springende Steine
lesson-flying-text = Drei Steine springen in jede einzelne Drohung, also braucht es zwei zugleich. Hast du selbst drei, blocke und drohe.

## The guided first game. The player has White.

step-place = Setze einen Stein
step-place-text = Du hast die neun weißen Steine. Abwechselnd setzt jeder einen auf einen freien Punkt. Tippe auf einen Punkt.
step-place-done = So setzt ihr abwechselnd weiter, bis beide Vorräte leer sind.
step-block = Verhindere eine Mühle
step-block-text = Drei Steine auf einer Linie sind eine Mühle, und die schlägt einen Stein. Schwarz hat schon zwei. Setze auf den dritten Punkt.
step-block-retry = Schwarz hat die Mühle geschlossen und geschlagen. Versuch es noch einmal auf b2, unter den beiden schwarzen Steinen.
step-block-done = Auf dieser Linie bekommt Schwarz keine Mühle mehr.
step-mill = Schließe eine Mühle
step-mill-text = Nun hast du zwei Steine auf einer Linie. Vervollständige sie und tippe dann einen schwarzen Stein an.
step-mill-retry = Das ergab keine Dreierreihe. Deinen Steinen auf f6 und f4 fehlt ein dritter auf f2.
step-mill-done = Jede neue Mühle schlägt einen Stein. Hat Schwarz nur noch zwei, gewinnst du.
step-remove = Wähle einen Stein
step-remove-text = Schließe deine Mühle auf f2. Die drei schwarzen Steine links sind als Mühle geschützt, also nimm einen anderen.
step-remove-retry = Zuerst brauchst du die Mühle: f2 vollendet deine Linie mit b2 und d2.
step-remove-done = Aus einer Mühle darfst du nur schlagen, wenn alle Steine in Mühlen stehen.
step-slide = Ziehe einen Stein
step-slide-text = Sind alle gesetzt, ziehst du auf einer Linie zum Nachbarpunkt. Tippe einen Stein an, dann sein Ziel, und schließe eine Mühle.
step-slide-retry = Richtig gezogen, aber keine Mühle. Zieh von f4 hinauf nach f6, zu b6 und d6.
step-slide-done = Du darfst eine Mühle öffnen und wieder schließen, um erneut zu schlagen.
step-fly = Springe
step-fly-text = Mit nur drei Steinen darfst du auf jeden freien Punkt springen. Spring quer übers Brett und schließe eine Mühle.
step-fly-retry = Lass die beiden Steine oben stehen und spring von d2 nach g7.
step-fly-done = Drei Steine sind gefährlich, doch fällt noch einer, ist die Partie aus.
step-blockade = Gewinne durch Einsperren
step-blockade-text = Wer nicht ziehen kann, verliert. Schwarz bleibt ein freier Punkt. Besetze ihn.
step-blockade-retry = Schwarz kann noch ziehen. Zieh von g1 nach d1, dann ist jeder schwarze Stein eingesperrt.
step-blockade-done = Schwarz hat Steine, aber keinen Zug. Du gewinnst.
step-repetition = Remis durch Wiederholung
step-repetition-text = Du liegst zurück, und beide zogen hin und her. Dreimal dieselbe Stellung ist Remis. Zieh von d5 zurück nach d6.
step-repetition-retry = Das ist eine neue Stellung, also geht es weiter. Zieh von d5 hinauf nach d6.
step-repetition-done = Remis. Das Spiel warnt dich, wenn eine Stellung zweimal vorkam.
step-quiet = Remis nach fünfzig Zügen
step-quiet-text = Auch 50 Züge in Folge ohne Schlagen sind Remis. Du hast 49 durchgehalten. Mach irgendeinen Zug.
step-quiet-done = Jetzt kennst du alle Regeln. Versuch eine Partie gegen Leicht.
