### Magyar. Model-made, from en.ftl. A noun stays singular after a number.

number = { $count }
side-white = Világos
side-black = Sötét
level-easy = Könnyű
level-medium = Közepes
level-hard = Nehéz
level-expert = Szakértő
level-master = Mester
level-perfect = Tökéletes
level-number = { $number }. szint
level-easy-about = Többnyire találomra lép, de gyakran bezárja a malmot.
level-medium-about = Két lépéssel gondolkodik előre.
level-hard-about = Hat lépéssel gondolkodik előre.
level-expert-about = Erős játékos, de egy mély terv elkerülheti a figyelmét.
level-master-about = Szinte sosem hibázik, és csapdákat állít.
level-perfect-about = Sosem hibázik. Legfeljebb döntetlent érhetsz el ellene.
variant-nine = Malom
variant-six = Hatkorongos malom
variant-twelve = Tizenkét korongos malom
variant-lasker = Lasker-malom
variant-nine-short = Kilences
variant-six-short = Hatos
variant-twelve-short = Tizenkettes
variant-lasker-short = Lasker
variant-nine-about = A klasszikus játék: három négyzet, fejenként kilenc korong.
variant-six-about = Gyors játék két négyzeten, fejenként hat koronggal, általában ugrálás nélkül.
variant-twelve-about = Fejenként tizenkét korong, és az átlók is vonalak. Ha megtelik a tábla, döntetlen.
variant-lasker-about = Fejenként tíz korong. Amíg van korong a kezedben, lerakhatsz vagy léphetsz is.

## Around the board

board = Tábla
controls = A játék vezérlői
rules-flying = Ugrálással
rules-no-flying = Ugrálás nélkül
rules-quiet-hundred = 100 lépéses szabály
rules-quiet-unlimited = Nincs 50 lépéses szabály
rated = Értékelt
unrated = Nem értékelt
player-name =
    { $who ->
        [you] Te
        [computer] Gép
        [white] Világos
       *[black] Sötét
    }
phase-placing = Lerakás
phase-moving = Lépegetés
phase-flying = Ugrálás
men-in-hand = { $count } kézben
men-taken = { $count } levéve
card-to-move = Soron van
card-to-take = Ütés jön
card-waiting = Vár
card-can-fly = Ugrálhat
turn-far-card = Felső kártya megfordítása
turn-far-card-about = Ha egymással szemben ültök.
moves = Lépések
moves-none = Még nincs lépés
moves-none-place = Még nincs lépés. Koppints egy pontra, és tedd le az első korongot.

## The toolbar

menu = Menü
tool-new-game = Új játék
resign = Feladás
rematch = Visszavágó
undo = Vissza
redo = Előre
hint = Tipp
review = Elemzés
tool-play-on = Folytatás
tool-previous = Vissza
tool-next = Tovább
tool-slip = Hiba
tool-better = Jobb
tool-to-game = Játszma
tool-values = Mutasd, hová vezetnek a lépések
retry-move = Próbálj itt másik lépést
tool-retry = Újra
tool-set-up = Felállítás
tool-answer = Megoldás
tool-analyse = Elemzés
tool-done = Kész
menu-play = Játék
menu-learn = Tanulás
menu-look-back = Visszatekintés
study-menu = Továbbiak

## The status line

turn =
    { $who ->
        [you] Te következel
        [computer] A gép következik
        [white] Világos következik
       *[black] Sötét következik
    }
turn-mill =
    { $who ->
        [white] Világosnak malma van!
        [black] Sötétnek malma van!
       *[you] Malmod van!
    }
do-place = Tégy egy korongot egy üres pontra.
do-place-or-slide = Rakj le egy korongot, vagy lépj.
do-slide = Válaszd ki, melyik koronggal lépsz.
do-fly = Válaszd ki, melyik koronggal ugrasz.
do-remove =
    { $opponent ->
        [white] Vegyél le egy jelölt világos korongot.
       *[black] Vegyél le egy jelölt sötét korongot.
    }
do-computer = Gondolkodik…
do-friend = A barátod lépésére várunk.
do-choose-destination = Válaszd ki, hová lépjen: { $point }.
result =
    { $winner ->
        [you] Nyertél!
        [computer] A gép nyert
        [white] Világos nyert
        [black] Sötét nyert
       *[nobody] Döntetlen
    }
reason-two-men =
    { $loser ->
        [white] Világosnak csak két korongja maradt.
       *[black] Sötétnek csak két korongja maradt.
    }
reason-blocked =
    { $loser ->
        [white] Világos beszorult, nem tud lépni.
       *[black] Sötét beszorult, nem tud lépni.
    }
reason-resignation =
    { $loser ->
        [white] Világos feladta.
       *[black] Sötét feladta.
    }
reason-full-board = Megtelt a tábla.
reason-repetition = Háromszor állt elő ugyanaz az állás.
reason-quiet-moves = Túl sok lépés telt el ütés nélkül.
reason-agreement = A játékosok megegyeztek.
turned =
    { $who ->
        [you] A játszma fordulópontja: { $number }. lépés, amikor ezt lépted: { $turn }.
        [computer] A játszma fordulópontja: { $number }. lépés, amikor a gép ezt lépte: { $turn }.
        [white] A játszma fordulópontja: { $number }. lépés, amikor Világos ezt lépte: { $turn }.
       *[black] A játszma fordulópontja: { $number }. lépés, amikor Sötét ezt lépte: { $turn }.
    }
note-quiet = { $count } lépés múlva döntetlen
note-repeated = Ismétlődő állás: harmadszorra döntetlen
note-counted = Az első eredmény számít: { $result }
rating-first = Ideiglenes pontszám: { $rating }
rating-after = Pontszám: { $rating } ({ $change })
rating-after-provisional = Ideiglenes pontszám: { $rating } ({ $change })
rating-provisional = ideiglenes

## Why a tap or a command was not obeyed

illegal-game-over = A játszma véget ért.
illegal-point-taken = Ez a pont foglalt.
illegal-hand-empty = Előbb válaszd ki egy korongodat.
illegal-must-place = Előbb rakd le minden korongodat.
illegal-no-man = Ott nincs korong.
illegal-opponents-man = Ez nem a te korongod.
illegal-man-blocked = Ez a korong beszorult.
illegal-not-neighbour = Csak szomszédos pontra léphetsz.
illegal-removal-needed = Előbb vegyél le egy korongot.
illegal-no-mill = Ütni csak új malommal lehet.
illegal-own-man = Ez a saját korongod.
illegal-man-in-mill = Ez a korong malomban áll.
refusal-no-such-point = Ezen a táblán nincs ilyen pont.
refusal-computers-turn = Várd meg a gép lépését.
refusal-friends-turn = Várd meg a barátod lépését.
refusal-players-turn = Te következel.
refusal-nothing-to-undo = Nincs mit visszavonni.
refusal-nothing-to-redo = Nincs visszavont lépés.
refusal-no-draw-with-computer = A gépnek ajánlj döntetlent.
refusal-no-computer = Ez a játszma nem a gép ellen folyik.
refusal-no-offer = A gép nem adja fel.
refusal-draw-too-early = Korai a döntetlen: van még lerakandó korong.
refusal-draw-declined = A gép nem fogadja el, és tovább játszik.
refusal-too-many-games = 100 játszmád van folyamatban. Előbb fejezz be egyet.
refusal-solution = A Tökéletes szint nem tudja olvasni a megoldást. Nézd meg a beállításokat.
refusal-downloading = A Merelsnek előbb le kell töltődnie. Maradj online, és próbáld újra hamarosan.
refusal-not-found = Ez a játszma vagy feladvány már nincs meg.
refusal-not-saved = Semmi sem változott, mert a Merels most nem tud menteni.
refusal-file = A fájlt nem sikerült olvasni vagy írni: { $cause }
refusal-internal = Hiba történt: { $cause }

## For screen readers. Points follow a colon, because their articles and endings vary.

point-contents =
    { $man ->
        [white] világos korong
        [black] sötét korong
       *[none] üres
    }
point-place = ide rakhatsz
point-move = ide léphetsz
point-pick = léphet
point-picked = kiválasztva
point-remove = levehető
said-new-game = Új játszma kezdődik.
said-undo =
    { $count ->
        [0] Visszavonva a kezdőállásig.
       *[other] Visszavonva, { $count } lépés maradt.
    }
said-redo = Újra lelépve: { $turn }.
said-place =
    { $side ->
        [white] Világos
       *[black] Sötét
    } lerak egy korongot: { $to }.
said-move =
    { $side ->
        [white] Világos
       *[black] Sötét
    } lép innen: { $from }, ide: { $to }.
said-mill = Malom: { $points }.
said-removal =
    { $side ->
        [white] Világos
       *[black] Sötét
    } levesz egy korongot: { $point }.

## Trouble with the saved data

notices = Mentett adataid
notices-dismiss = Rendben
notice-restored = Egy sérült fájlt félretettünk
notice-restored-text = Az utolsó ép másolat töltődött be, így a legutóbbi változás hiányozhat. A sérült fájl itt található:
notice-unrecoverable = Egy sérült fájl nem állítható helyre
notice-unrecoverable-text = Nem volt ép másolat, ezért a Merels a fájl tartalma nélkül folytatja. A sérült fájl itt található:
notice-games-set-aside =
    { $lost ->
        [0] Egy sérült játszmafájlt helyreállítottunk
       *[other] { $lost } sérült játszmát félretettünk
    }
notice-games-set-aside-text =
    { $kept ->
        [0] A sérült fájlban egy játszma sem volt olvasható.
       *[other] A sérült fájlban { $kept } játszma ép volt, és megmaradt.
    } Maga a fájl itt található:
notice-partly-restored = Egy sérült fájlt részben helyreállítottunk
notice-partly-restored-text = A Merels mindent megtartott, ami még olvasható volt. Hiányozhat egy folyamatban lévő játszma, néhány beállítás vagy a haladásod egy része. A sérült fájl itt található:
notice-newer-version = Nincs mentés: újabb verzió adatai
notice-newer-version-text = A mentett adataid érintetlenek maradnak. Játszhatsz, de amíg nem frissíted a Merelst, semmi sem lesz elmentve.
notice-newer-games = Néhány játszma újabb verzióból való
notice-newer-games-text = Érintetlenek maradnak, és a Merels frissítéséig hiányoznak a statisztikából.
notice-unreadable = A mentett adatok most nem olvashatók
notice-unreadable-text = A fájl érintetlen marad, és a Merels nem ment bele, amíg nem tudja olvasni. Játszhatsz tovább, vagy nyisd meg újra a Merelst. A rendszer üzenete:
notice-disk-full = Nincs mentés: megtelt a tárhely
notice-disk-full-text = Játszhatsz tovább. Szabadíts fel helyet, és a Merels a következő lépésednél mindent elment.
notice-read-only = Nincs mentés: írásvédett tárhely
notice-read-only-text = Játszhatsz tovább. Amint a Merels írhat a mappájába, a következő lépésednél mindent elment.
notice-save-failed = A mentés nem sikerült
notice-save-failed-text = Játszhatsz tovább, a Merels minden lépésnél újra próbálkozik. A rendszer üzenete:

## Only in the web app

download-under-way = A gép tudásának letöltése: { $percent }%
download-stalled = A gép tudása még nincs letöltve. Várakozás a kapcsolatra…
notice-browser-full = Nincs mentés: a böngésző tárhelye megtelt
notice-browser-full-text = Játszhatsz tovább. Szabadíts fel helyet, és a következő lépéseddel a Merels mindent elment. Addig a Beállításokban az Exportálás megőrzi a játszmáidat.
notice-browser-refuses = Nincs mentés: a böngésző nem engedi
notice-browser-refuses-text = Játszhatsz tovább, és a Beállításokban az Exportálás megőrzi a játszmáidat. Az itteni mentéshez engedélyezd ennek a webhelynek az adatok tárolását. A böngésző üzenete:
notice-may-erase = Ez a böngésző törölheti a játszmáidat
notice-may-erase-text = A böngésző törölheti egy webhely adatait, ha fogy a hely. A Safari egy hét kihagyás után meg is teszi. Tedd ki a Merelst a kezdőképernyőre, és a játszmáid biztonságban lesznek. iPhone-on ott üresen indul: a játszmáidat a Beállításokban az Exportálás és a Visszatöltés viszi át.
start-old-browser = Ez a böngésző túl régi a Merelshez. Kérjük, frissítsd.
start-failed = A Merels nem töltődött be. Ellenőrizd a kapcsolatot, és töltsd újra az oldalt.

## Questions

close = Bezárás
cancel = Mégse
agree-draw = Megegyezés döntetlenben
offer-draw = Döntetlen ajánlása
accept-resignation = Feladás elfogadása
confirm-resign = Feladod a játszmát?
confirm-resign-text =
    { $who ->
        [white] Világos feladja, és Sötét nyer.
        [black] Sötét feladja, és Világos nyer.
       *[you] Feladod, és a gép nyer.
    }
confirm-resign-yes = Feladom
confirm-draw = Legyen döntetlen?
confirm-draw-text = Ha mindketten egyetértetek, a játszma győztes nélkül ér véget.
confirm-draw-yes = Legyen
confirm-offer-draw = Döntetlent ajánlasz?
confirm-offer-draw-text = Ha a gép elfogadja, a játszma győztes nélkül ér véget.
confirm-offer-draw-yes = Felajánlom
confirm-undo = Visszavonod a lépést?
confirm-undo-text = A játszma így nem lesz értékelt: az eredménye nem változtat a pontszámodon.
confirm-undo-yes = Visszavonom
confirm-hint = Kérsz tippet?
confirm-hint-text = A játszma így nem lesz értékelt: az eredménye nem változtat a pontszámodon.
confirm-hint-yes = Kérek
confirm-leave = Abbahagyod a játszmát?
confirm-leave-text = A táblán lévő játszma még nem ért véget. Új kezdődik helyette.
confirm-leave-yes = Abbahagyom
confirm-reset = Nullázod a statisztikát?
confirm-reset-text = A most meglévő játszmák többé nem számítanak, így az eredmények, a sorozatok és a pontszámok elölről indulnak. Maguk a játszmák megmaradnak. Ez nem vonható vissza.
confirm-reset-yes = Nullázás
confirm-delete-game = Törlöd ezt a játszmát?
confirm-delete-game-text = A statisztikából és a pontszámodból is kikerül. Ez nem vonható vissza.
confirm-delete-game-yes = Törlés
confirm-delete-games = Törlöd az összes játszmát?
confirm-delete-games-text = A szűrőktől függetlenül minden korábbi játszma elvész, a statisztikával és a pontszámokkal együtt. Ez nem vonható vissza.
confirm-delete-games-yes = Mind törlése

## New game

new-game = Új játék
start = Kezdés
variant = Változat
opponent = Ellenfél
opponent-match-me = Hozzám illő
opponent-computer = Gép
opponent-person = Két játékos
level = Szint
dial-reading = { $number }/{ $count }. szint · { $rating } pont
dial-weaker = Gyengébb
dial-stronger = Erősebb
dial-named = Elnevezett szintek
dial-about =
    { $below ->
        [easy] Bezárja a malmait, de a tieidet néha elnézi.
        [medium] A legtöbb fenyegetést látja, de nem minden tervet.
        [hard] Ritkán hibázik, de túl lehet járni az eszén.
        [expert] Nagyon nehéz legyőzni.
       *[none] Az első játszmához: még a saját malmát is elnézi.
    }
match-me-about = Mindig a pontszámodhoz ({ $rating }) legközelebbi szint.
match-me-new = Első becslés. A szint követi az eredményeidet.
unrated-by-coach = Az edző be van kapcsolva, így a játszma nem értékelt.
colour = Szín
your-colour = A te színed
colour-random = Véletlen
colour-alternating = Felváltva
house-rules = Házi szabályok
flying = Ugrálás
flying-about = Az utolsó három korong bármely üres pontra ugorhat.
quiet-limit = Döntetlen, ha nincs ütés
quiet-limit-about = Minden lerakás és ütés után újraindul a számolás.
quiet-limit-fifty = 50 lépésig
quiet-limit-hundred = 100 lépésig
quiet-limit-unlimited = Soha

## Settings

settings = Beállítások
language = Nyelv
language-system = A rendszer nyelve
theme = Téma
theme-system = Rendszer
theme-light = Világos
theme-dark = Sötét
theme-high-contrast = Nagy kontraszt
board-light-wood = Világos fa
board-dark-wood = Sötét fa
board-plain = Sima
board-high-contrast = A nagy kontrasztnak saját táblája van. A választásod a többi témában látszik.
animation = Animáció
animation-off = Nincs
animation-fast = Gyors
animation-normal = Normál
animation-slow = Lassú
coordinates = Koordináták
mark-legal-points = Mutasd, hová léphet a korong
sound = Hangok
haptics = Rezgés
haptics-about = Rezgésre képes telefonokon.
coach = Edző
coach-about = Szól, ha egy lépés veszít, vagy elrontja a nyerést. Az ilyen játszmák nem értékeltek, és a statisztikában a „Visszavonással, segítséggel” csoportba kerülnek.
data = Az adataid
data-about = Játszmák, beállítások és haladás egy fájlban, új készülékre. A visszatöltés kiegészíti a meglévőket.
data-export = Exportálás…
data-restore = Visszatöltés…
data-restored =
    { $count ->
        [0] Visszatöltve. Minden játszma megvolt már.
       *[other] Visszatöltve, { $count } új játszmával. A továbbjátszott játszma is újnak számít.
    }
data-restore-part = Az olvasható rész visszatöltése
data-part-added =
    { $count ->
        [0] Az olvasható rész visszatöltve. Nem volt benne új játszma.
       *[other] Az olvasható rész visszatöltve, { $count } új vagy hosszabb játszmával.
    }
data-part-lost =
    { $count ->
        [0] Ha a fájl csonka volt, hiányozhatnak játszmák.
       *[other] { $count } sérült játszma kimaradt.
    }
data-part-none = A fájlban semmi sem olvasható. Semmi sem változott.
backup-foreign = Ez nem Merels-adatfájl. Semmi sem változott.
backup-newer = A fájl újabb Merelsből való. Előbb frissítsd a Merelst.
backup-damaged = A fájl sérült vagy csonka. Semmi sem változott. Az olvasható részt visszatöltheted.
backup-too-large = A fájl nagyobb 128 MB-nál.

## Keyboard

shortcuts = Gyorsbillentyűk
keys-arrows = Mozgás a vonalak mentén
keys-enter = Lerakás, kiválasztás, lépés vagy levétel
keys-type = Pont megjátszása a nevével
keys-escape = A korong elengedése vagy bezárás
keys-step = Lépkedés az elemzésben
key-page-up = PgUp
key-page-down = PgDn
key-arrows = Nyilak
key-enter = Enter
key-escape = Esc
key-control = Ctrl
key-command = Cmd
key-shift = Shift

## Statistics

statistics = Statisztika
statistics-all = Mind
filters-match-none = Egy játszma sem felel meg ezeknek a feltételeknek.
filters-clear = Az összes játszma
statistics-counting = Számolt játszmák
statistics-unassisted = Segítség nélkül
statistics-assisted = Visszavonással, segítséggel
statistics-more-assisted = További { $count } játszmát visszavonással vagy segítséggel játszottál.
statistics-more-unassisted = További { $count } játszmát segítség nélkül játszottál.
statistics-games =
    { $count ->
       *[other] játszma
    }
statistics-wins = Győzelem
statistics-draws = Döntetlen
statistics-losses = Vereség
statistics-result =
    { $result ->
        [win] győzelem
        [draw] döntetlen
       *[loss] vereség
    }
statistics-none = Játssz végig egy játszmát a gép ellen, visszavonás és segítség nélkül, és itt látod majd az eredményeidet.
rating-in = Pontszámod: { $variant }
rating-games =
    { $count ->
        [one] { $count } értékelt játszma után.
       *[other] { $lowest } és { $highest } között, { $count } értékelt játszmában.
    }
rating-about = A pontszám a Merels saját skálája, amelyen a Könnyű 400. Nem embereken mértük. A tiéd a tizedik játszmáig ideiglenes.
timeline = Az eredmények alakulása
timeline-ahead = { $count } játszmával többet nyertél, mint amennyit vesztettél.
timeline-behind = { $count } játszmával többet vesztettél, mint amennyit nyertél.
timeline-level = Ugyanannyiszor nyertél, ahányszor vesztettél.
timeline-about = A vonal minden győzelemmel emelkedik, és minden vereséggel süllyed.
statistics-streak = Jelenlegi sorozat
statistics-best-streak = Legjobb sorozat
statistics-recent = Legutóbbi játszmák
statistics-decided = Döntő szakasz
statistics-undecided = Elemezd a játszmáidat, és kiderül, melyik szakaszban dőlnek el.
statistics-reset = Statisztika nullázása
streak-win = { $count } győzelem
streak-draw = { $count } döntetlen
streak-loss = { $count } vereség

## How to play

how-to-play = Játékszabály
learn-goal = A cél
learn-goal-text = Mindkettőtöknek kilenc korongja van, és Világos kezd. Ha hármat egy sorba állítasz, leveheted az ellenfél egy korongját. Akkor nyersz, ha már csak két korongja marad, vagy nem tud lépni.
learn-goal-diagram = Sötétnek két korongja maradt, így Világos nyert.
learn-mills = A malom
learn-mills-text = Három korongod egy egyenes vonalon malmot alkot. Csak a táblára rajzolt vonal számít, és a malom sosem fordul be a sarkon.
learn-mills-diagram = Világos malmot csukott: b6, d6 és f6.
learn-placing = Először: lerakás
learn-placing-text = Felváltva tegyetek egy-egy korongot bármelyik üres pontra, amíg el nem fogynak. Ahol négy vonal találkozik, ott lesz később a legtöbb helye a korongnak.
learn-placing-diagram = A következő korong bármelyik üres pontra kerülhet.
learn-moving = Azután: lépegetés
learn-moving-text = Told egy korongodat a vonal mentén egy szomszédos üres pontra. Koppints a korongra, majd a pontra, vagy húzd oda.
learn-moving-diagram = A d6-on álló korong d7-re, f6-ra vagy d5-re léphet.
learn-flying = Végül: ugrálás
learn-flying-text = Ha már csak három korongod van, bármelyik üres pontra ugorhatsz velük. Akinek több van, továbbra is csak lépegethet.
learn-flying-diagram = Világos a7-ről b2-re ugorva malmot csukhat.
learn-removal = Az ütés
learn-removal-text = Valahányszor malmot csuksz, végleg leveszed az ellenfél egy korongját. A malomban álló korong védett, kivéve, ha az ellenfél minden táblán lévő korongja malomban áll.
learn-removal-diagram = Világos c4-et vagy d2-t veheti le. Sötét malma védett.
learn-ending = A játszma vége
learn-ending-text = Veszítesz, ha csak két korongod marad, vagy ha te következel, de nem tudsz lépni. Döntetlen, ha egy állás harmadszor áll elő, vagy ha 50 egymást követő lépésben nincs se lerakás, se ütés.
learn-ending-diagram = Sötét következne, de beszorult, ezért veszít.
learn-marks = Jelek a táblán
mark-picked = A korong, amelyet felvettél
mark-go = Egy pont, ahová léphet
mark-played = A korong, amellyel utoljára léptek
mark-ghost = Innen most vettek le egy korongot
mark-take = Levehető korong
mark-threat = Fenyegetés vagy vesztő lépés
mark-advice = Tipp vagy nyerő lépés
learn-variants = Változatok
learn-questions = Gyakori kérdések
question-reopen = Kinyithatom és újra becsukhatom a malmot?
question-reopen-answer = Igen. Lépj ki egy koronggal, majd később vissza. Minden becsukáskor ütsz.
question-double = Két malom egyszerre két ütést ér?
question-double-answer = Nem. Egy lépéssel legfeljebb egy korongot vehetsz le.
question-must = Passzolhatok, vagy lemondhatok az ütésről?
question-must-answer = Nem. Ha tudsz lépni, lépned kell, és új malom után az ütés kötelező.
question-diagonal = Számítanak az átlók?
question-diagonal-answer = Csak a tizenkét korongos malomban, ahol rá vannak rajzolva a táblára.
question-start = Előnyben van Világos?
question-start-answer = Hibátlan játék mellett nem: a malom ilyenkor döntetlen. Világos kezd, de Sötét rak le utoljára.

## The complete solution

solution = Tökéletes játék
solution-offer = A Merels meg tudja oldani a malomjátékot ezen a gépen, és utána tökéletesen játssza. Ehhez körülbelül { $minutes } perc és { $memory } GB memória kell. A lemezen közben { $peak } GB, utána { $size } GB helyet foglal.
solution-building = Megoldás folyamatban: { $percent }%
solution-time-left = Megoldás folyamatban: { $percent }%, még körülbelül { $minutes } perc
solution-meanwhile = Közben játszhatsz. Ha bezárod a Merelst, legközelebb folytatja.
solution-paused = Szünetel: { $percent }%
solution-ready = A malomjáték meg van oldva. Új játékban válaszd a Tökéletes szintet.
solution-chosen = A Tökéletes szint ezt a megoldást használja: { $path }
solution-build = A játék megoldása
solution-pause = Szünet
solution-resume = Folytatás
solution-repair = Ellenőrzés és javítás
solution-choose = Mappa választása…
solution-choose-title = Válaszd ki egy kész megoldás mappáját
solution-forget = Ne használja ezt a mappát
solution-delete = Fájlok törlése
confirm-delete = Törlöd a megoldást?
confirm-delete-text = A Tökéletes szint addig nem játszik kilences malmot, amíg újra meg nem oldod a játékot. A játékaid és a statisztika megmaradnak.
confirm-delete-yes = Törlés
trouble-not-solved = Ezekhez a szabályokhoz itt nincs teljes megoldás.
trouble-no-space = Nincs elég hely a lemezen: { $needed } GB kell, és { $free } GB szabad.
trouble-busy = Ebben a mappában már egy másik program számol.
trouble-missing = A megoldás hiányos. Hiányzó fájl: { $path }
trouble-damaged = Sérült fájl: { $path }. Az újbóli megoldás kijavítja.
trouble-newer = Ez a fájl a Merels újabb változatából való: { $path }
trouble-failed = A megoldás nem sikerült: { $detail }

## Hints and the coach. A purpose follows a move's name, such as d6, and $mill reads b2-b4-b6.

purpose-wins = { $turn }, ami megnyeri a játszmát
purpose-closes = { $turn }, ami malmot zár ({ $mill })
purpose-blocks = { $turn }, ami malmot akadályoz meg ({ $mill })
purpose-two-threats = { $turn }, ami kettős fenyegetés
purpose-threatens = { $turn }, ami malommal fenyeget ({ $mill })
purpose-keeps-win = { $turn }, ami megőrzi a nyerést
purpose-keeps-draw = { $turn }, ami tartja a döntetlent
hint-turn = Próbáld ezt: { $turn }.
coach-sure =
    { $was ->
        [win] Ezzel oda a nyerés
       *[draw] Ez veszít
    }
coach-likely =
    { $was ->
        [win] Ezzel alighanem oda a nyerés
       *[draw] Ez alighanem veszít
    }
coach-loses-now = Ez azonnal veszít
coach-allows-draw = Ezután a gép döntetlent érhet el
coach-draws =
    { $reason ->
        [repetition] Ez ismétlés miatt döntetlen
        [full-board] Ezzel megtelik a tábla: döntetlen
       *[other] Túl régóta nincs ütés: ez döntetlen
    }
coach-win-left = Még nyerhetsz. Vond vissza, vagy folytasd.
coach-win-left-likely = Úgy tűnik, nyerésre állsz. Vond vissza, vagy folytasd.
coach-checking = Az edző megnézi a lépésedet…
coach-reply = A válasz { $turn }. Vond vissza, vagy folytasd.
offer-first-game = Most kezded? Tanuld meg öt perc alatt
offer-decline = Köszönöm, nem
offer-match-me =
    { $reason ->
        [winning] Túl könnyű? Válassz hozzád illőt
        [losing] Túl nehéz? Válassz hozzád illőt
       *[untried] Játssz egy hozzád illő ellenféllel
    }
offer-resignation = A gép feladná. Elfogadod?
offer-play-it-out = Végigjátszom

## History

history = Korábbi játszmák
history-none = Játssz egy játszmát, és itt bármikor újra megnézheted.
history-count = { $count } játszma
history-turns = { $count } lépés
history-delete = Törlés: { $game }
history-delete-all = Minden játszma törlése
ending = Eredmény
ending-win = Győzelem
ending-draw = Döntetlen
ending-loss = Vereség
ending-unfinished = Befejezetlen

## Review and the analysis board

back = A tábla bezárása
analysis = Elemzőtábla
variation = Változat
standing-sure =
    { $winner ->
        [white] Hibátlan játékkal Világos nyer.
        [black] Hibátlan játékkal Sötét nyer.
       *[nobody] Hibátlan játékkal döntetlen.
    }
standing-likely =
    { $winner ->
        [white] Úgy tűnik, Világos áll nyerésre.
        [black] Úgy tűnik, Sötét áll nyerésre.
       *[nobody] Az állás egyenlőnek tűnik.
    }
numbered-turn =
    { $side ->
        [white] { $number }. { $turn }
       *[black] { $number }… { $turn }
    }
slip =
    { $was ->
        [win] { $turn }: oda a nyerés
       *[draw] { $turn }: oda a döntetlen
    }
slip-decisive = { $turn }: ez döntött
better-sure = Jobb volt: { $turn }.
better-likely = Alighanem jobb volt: { $turn }.
out-of-reach = A nyerés túl sokáig tartana: előbb döntetlen lesz
review-working = A játszma elemzése folyik…
review-decided = A grafikonon a rombusz a döntő lépés.
review-undecided = Nem volt döntő lépés.
graph = Ki állt nyerésre
graph-at = { $turn }. lépés, összesen { $count }
value-win = nyer
value-draw = döntetlen
value-loss = veszít
value-win-likely = valószínűleg nyer
value-draw-likely = valószínűleg döntetlen
value-loss-likely = valószínűleg veszít
value-unsure = bizonytalan
game-number = { $number }. játszma, összesen { $count }
game-previous = Előző játszma
game-next = Következő játszma
play-on = Játék innen
play-on-about = A választott állásból kezdett játszma nem értékelt, és a statisztikában a „Visszavonással, segítséggel” csoportba kerül.
set-up = Állás felállítása
set-up-about = Koppints egy pontra: először világos, másodszor sötét korong kerül rá, harmadszor kiürül.
set-up-clear = Ürítés
set-up-to-move = Lépésre következik
set-up-hand =
    { $side ->
        [white] Világos kezében
       *[black] Sötét kezében
    }

## Copying, saving and opening

transfer = Másolás, mentés, megnyitás
this-game = Ez a játszma
this-position = Ez az állás
copy = Másolás
copied = Másolva.
save-file = Mentés…
saved = Mentve.
open-title = Játszma vagy állás megnyitása
paste = Illeszd be ide
open-text = Szöveg megnyitása
open-file = Fájl megnyitása…
record-game = { $game }. játszma
record-move = { $move }. lépés
record-text = „{ $text }”
record-not-a-move = Ez nem malomlépés.
record-no-such-point = Nincs ilyen pont a táblán.
record-out-of-step = A sorszám nem stimmel: egy lépés hiányzik vagy fölösleges.
record-unclosed = Ez a zárójel nincs bezárva.
record-bad-tag = A címke egy név és egy idézőjeles érték, szögletes zárójelben.
record-unknown-value = A Merels nem ismeri ezt az értéket.
record-two-results = Az eredmény eltér a Result címkétől.
record-odd-position = Az állás egy lépés közepén van, vagy a számai nem illenek a táblához.
record-empty = Nincs benne játszma vagy állás.
record-too-large = Nagyobb 32 MB-nál.
record-too-long = Egy játszma legfeljebb 10 000 lépéses lehet.
record-too-many-tags = Egy játszmának legfeljebb 256 címkéje lehet.
record-too-deep = A változatok legfeljebb 64 szint mélyen ágyazhatók egymásba.
position-fields = Az állás öt részből áll: tábla, soron lévő fél, a két kéz és az utolsó lerakás vagy ütés óta tett lépések száma.
position-shape = A tábla nem illik a játékváltozathoz.
position-man = Egy ponton W, B vagy pont állhat, ez nem: „{ $text }”.
position-side = A soron lévő fél w vagy b lehet, ez nem: „{ $text }”.
position-count = Ez nem darabszám: „{ $text }”.
position-too-many-men =
    { $side ->
        [white] Világosnak
       *[black] Sötétnek
    } több mint { $most } korongja van a táblán és kézben együtt.
position-too-few-men =
    { $side ->
        [white] Világos
       *[black] Sötét
    } most lépett, ezért legalább három korongja kell legyen.
position-hands =
    { $side ->
        [white] Ha Világos lép, a két kézben ugyanannyi korong van.
       *[black] Ha Sötét lép, eggyel több korong van a kezében, vagy mindkét kéz üres.
    }

## Lessons and puzzles

learn = Leckék és feladványok
lessons = Leckék
puzzles = Feladványok
puzzles-rated = Neked való feladványok
puzzles-daily = A nap feladványa
puzzles-mistake = A saját hibáid
daily-open = Mindenkinek ugyanaz
daily-solved = Megoldva. Holnap jön az új.
solved-of = Megoldva: { $solved }/{ $count }
rating = Pontszámod: { $rating }
rating-change = Pontszám { $change }
mistakes-due = { $count } állás vár ismétlésre
mistakes-waiting = A saját hibáid egy későbbi napon térnek vissza ide.
mistakes-none = Elemezz egy elvesztett játszmát, és a vesztő lépés feladványként tér vissza ide.
mistake-about = Az egyik játszmádból
mistake-mended = Ez jobb, mint amit a játszmában léptél.
puzzle-keep-win =
    { $side ->
        [white] Világos
       *[black] Sötét
    } lép és nyer
puzzle-keep-draw =
    { $side ->
        [white] Világos
       *[black] Sötét
    } lép és döntetlent ment
puzzle-theme = Az ötlet: { $lesson }.
solved = Szép munka!
wrong = Nem egészen
wrong-reply = A válasz { $turn }.
answer-turn = Ezt lépd: { $turn }.
keep-going = Helyes. Most keresd meg a következő lépést.
lesson-step = { $number }. állás, összesen { $count }
lesson-go-on = Jön egy újabb állás ugyanezzel az ötlettel.
lesson-finished = Ez volt az utolsó állás. Keresd ezt az ötletet a játszmáidban is.
goal-safe = Bírj ki { $turns } lépést veszteség nélkül
goal-gain = Nyerj { $men } korongot { $turns } lépésben
goal-win = Nyerj { $turns } lépésben
goal-keep-draw = Tartsd a döntetlent { $turns } lépésen át
goal-keep-win = Keress nyerő lépést
goal-safe-missed = Így már nem úszod meg veszteség nélkül.
goal-gain-missed = Így már nem szerzel időben előnyt.
goal-win-missed = Így már nem nyersz időben.
goal-keep-draw-missed = Így hibátlan ellenjátékkal veszítesz.
goal-keep-win-missed = Így oda a nyerés.
lesson-first-game = Az első játszmád
lesson-crossings = Foglald el a kereszteket
lesson-crossings-text = A d6, f4, d2 és b4 pontból négy út indul. Az itt álló korongot a legnehezebb bezárni.
lesson-patience = Ne siesd el a malmot
lesson-patience-text = A korai fenyegetés vagy malom egy kupacba gyűjti a korongjaidat, közben az ellenfélé a jó pont. Sokszor erősebb a csendes lerakás.
lesson-block = Előbb védj, aztán építs
lesson-block-text = Minden lépés előtt nézd meg, van-e két ellenséges korong egy vonalon. Az ő malma megelőzi a tiédet.
lesson-double-threat = Fenyegess kétszeresen
lesson-double-threat-text = Egy fenyegetést könnyű kivédeni. Ha egy lépéssel kettőt teremtesz, csak az egyiket lehet.
lesson-open-mill = Nyisd biztosan a malmot
lesson-open-mill-text = Lépj ki a malomból, majd vissza, és újra üthetsz. Előbb nézd meg, nem léphet-e az ellenfél a résbe.
lesson-running-mill = Építs csikicsukit
lesson-running-mill-text = Ha az egyik malomból kilépő korong egy másikat zár be, minden lépéssel ütsz.
lesson-removal = A jó korongot vedd le
lesson-removal-text = Azt vedd le, amelyik mindjárt malmot zár ellened, vagy amelyik a következő malmod útjában áll.
lesson-room = Maradjon mozgástered
lesson-room-text = Aki nem tud lépni, veszít, akárhány korongja van. Számold meg a szabad pontokat mindkét fél korongjai mellett.
lesson-flying = Három ugráló korong
lesson-flying-text = Három korong bármely egy fenyegetést kivéd, ezért egyszerre kettő kell. Ha neked van három, védj és fenyegess.

## The guided first game. The player has White.

step-place = Rakj le egy korongot
step-place-text = Tiéd a kilenc világos korong. Felváltva raktok egyet egy üres pontra. Koppints bármelyik pontra.
step-place-done = Felváltva rakjátok tovább, amíg mindkét kéz ki nem ürül.
step-block = Akadályozd meg a malmot
step-block-text = Három korong egy vonalon: ez a malom, és ütni lehet vele. Sötétnek már kettő van. Rakj a harmadik pontra.
step-block-retry = Sötét bezárta a malmot, és ütött. Próbáld újra: rakj b2-re, a két sötét korong alá.
step-block-done = Ezen a vonalon Sötét már nem zár malmot.
step-mill = Zárj malmot
step-mill-text = Most neked van két korongod egy vonalon. Egészítsd ki, majd koppints egy sötét korongra.
step-mill-retry = Ez nem lett hármas sor. Az f6 és f4 korongod mellé f2-re kell a harmadik.
step-mill-done = Minden új malom üt egy korongot. Ha Sötétnek csak kettő marad, nyertél.
step-remove = Válaszd ki, mit ütsz
step-remove-text = Zárd be a malmod f2-n. A bal oldali három sötét korongot védi a malma, ezért mást vegyél le.
step-remove-retry = Előbb a malom kell: f2 teszi teljessé a sorodat b2-vel és d2-vel.
step-remove-done = Malomból csak akkor üthetsz, ha minden korong malomban áll.
step-slide = Lépj egy koronggal
step-slide-text = Ha minden korong lent van, a vonal mentén a szomszéd pontra léphetsz. Koppints a korongra, majd a célra, és zárj malmot.
step-slide-retry = Szabályos lépés, de nem malom. Lépj f4-ről f6-ra, b6 és d6 mellé.
step-slide-done = A malmot kinyithatod, majd újra bezárhatod egy újabb ütésért.
step-fly = Ugorj
step-fly-text = Három koronggal bármelyik üres pontra ugorhatsz. Ugorj át a táblán, és zárj malmot.
step-fly-retry = A két felső korong maradjon, te ugorj d2-ről g7-re.
step-fly-done = Három korong veszélyes, de ha még egy elvész, vége a játszmának.
step-blockade = Nyerj bezárással
step-blockade-text = Aki nem tud lépni, veszít. Sötétnek egy szabad pontja maradt. Foglald el.
step-blockade-retry = Sötét még tud lépni. Lépj g1-ről d1-re, és minden sötét korong beszorul.
step-blockade-done = Sötétnek van korongja, de nincs lépése. Nyertél.
step-repetition = Döntetlen ismétléssel
step-repetition-text = Hátrányban vagy, és mindketten oda-vissza léptetek. Háromszor ugyanaz az állás: döntetlen. Lépj vissza d5-ről d6-ra.
step-repetition-retry = Ez új állás, így a játszma folytatódik. Lépj d5-ről d6-ra.
step-repetition-done = Döntetlen. A játék szól, ha egy állás már kétszer előfordult.
step-quiet = Döntetlen ötven lépés után
step-quiet-text = Ötven lépés ütés nélkül szintén döntetlen. Negyvenkilencet már kibírtál. Lépj bármit.
step-quiet-done = Most már minden szabályt ismersz. Próbálj ki egy játszmát Könnyű szinten.
