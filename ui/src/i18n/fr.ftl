### Français. Model-made, from en.ftl.

number = { $count }
side-white = Blancs
side-black = Noirs
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-master = Maître
level-perfect = Parfait
level-number = Niveau { $number }
level-easy-about = Joue surtout au hasard, mais ferme souvent un moulin.
level-medium-about = Prévoit deux coups.
level-hard-about = Prévoit six coups.
level-expert-about = Un joueur fort, à qui un plan profond peut échapper.
level-master-about = Ne se trompe presque jamais, et tend des pièges.
level-perfect-about = Ne se trompe jamais. La nulle est le meilleur résultat possible.
variant-nine = Jeu du moulin
variant-six = Moulin à six pions
variant-twelve = Moulin à douze pions
variant-lasker = Moulin de Lasker
variant-nine-short = Neuf
variant-six-short = Six
variant-twelve-short = Douze
variant-lasker-short = Lasker
variant-nine-about = Le jeu classique : trois carrés et neuf pions chacun.
variant-six-about = Une partie rapide sur deux carrés, avec six pions chacun et en général sans saut.
variant-twelve-about = Douze pions chacun, et les diagonales sont aussi des lignes. Plateau plein, partie nulle.
variant-lasker-about = Dix pions chacun. Tant qu’il vous en reste en main, vous pouvez poser ou déplacer.

## Around the board

board = Plateau
controls = Commandes du jeu
rules-flying = Avec saut
rules-no-flying = Sans saut
rules-quiet-hundred = Règle des 100 coups
rules-quiet-unlimited = Sans règle des 50 coups
rated = Classée
unrated = Non classée
player-name =
    { $who ->
        [you] Vous
        [computer] Ordinateur
        [white] Blancs
       *[black] Noirs
    }
phase-placing = Pose
phase-moving = Mouvement
phase-flying = Saut
men-in-hand = { $count } en main
men-taken = { $count } pris
card-to-move = Au trait
card-to-take = Pion à prendre
card-waiting = En attente
card-can-fly = Peut sauter
turn-far-card = Retourner la fiche du haut
turn-far-card-about = Pour deux joueurs assis face à face.
moves = Coups
moves-none = Aucun coup joué
moves-none-place = Aucun coup joué. Touchez un point pour poser le premier pion.

## The toolbar

menu = Menu
tool-new-game = Nouvelle
resign = Abandon
rematch = Revanche
undo = Annuler
redo = Rétablir
hint = Indice
review = Bilan
tool-play-on = Jouer
tool-previous = Retour
tool-next = Suivant
tool-slip = Erreur
tool-better = Mieux
tool-to-game = Partie
tool-values = Montrer où mène chaque coup
retry-move = Essayer un autre coup ici
tool-retry = Rejouer
tool-set-up = Composer
tool-answer = Solution
tool-analyse = Analyser
tool-done = Terminé
menu-play = Jouer
menu-learn = Apprendre
menu-look-back = Revoir
study-menu = Plus

## The status line

turn =
    { $who ->
        [you] À vous de jouer
        [computer] À l’ordinateur
        [white] Aux Blancs de jouer
       *[black] Aux Noirs de jouer
    }
turn-mill =
    { $who ->
        [white] Moulin des Blancs !
        [black] Moulin des Noirs !
       *[you] Moulin pour vous !
    }
do-place = Posez un pion sur un point libre.
do-place-or-slide = Posez ou déplacez un pion.
do-slide = Choisissez un pion à déplacer.
do-fly = Choisissez un pion à faire sauter.
do-remove =
    { $opponent ->
        [white] Retirez un pion blanc marqué.
       *[black] Retirez un pion noir marqué.
    }
do-computer = Il réfléchit…
do-friend = En attente du coup de votre adversaire.
do-choose-destination = Choisissez où va le pion { $point }.
result =
    { $winner ->
        [you] Vous gagnez !
        [computer] L’ordinateur gagne
        [white] Les Blancs gagnent
        [black] Les Noirs gagnent
       *[nobody] Partie nulle
    }
reason-two-men =
    { $loser ->
        [white] Les Blancs n’ont plus que deux pions.
       *[black] Les Noirs n’ont plus que deux pions.
    }
reason-blocked =
    { $loser ->
        [white] Les Blancs sont bloqués.
       *[black] Les Noirs sont bloqués.
    }
reason-resignation =
    { $loser ->
        [white] Les Blancs ont abandonné.
       *[black] Les Noirs ont abandonné.
    }
reason-full-board = Le plateau est plein.
reason-repetition = Trois fois la même position.
reason-quiet-moves = Trop de coups sans prise.
reason-agreement = D’un commun accord.
turned =
    { $who ->
        [you] La partie a basculé au coup { $number }, quand vous avez joué { $turn }.
        [computer] La partie a basculé au coup { $number }, quand l’ordinateur a joué { $turn }.
        [white] La partie a basculé au coup { $number }, quand les Blancs ont joué { $turn }.
       *[black] La partie a basculé au coup { $number }, quand les Noirs ont joué { $turn }.
    }
note-quiet =
    { $count ->
        [one] Nulle dans { $count } coup
       *[other] Nulle dans { $count } coups
    }
note-repeated = Position répétée : nulle à la 3e fois
note-counted = La première fin compte : { $result }
rating-first = Cote provisoire { $rating }
rating-after = Cote { $rating } ({ $change })
rating-after-provisional = Cote provisoire { $rating } ({ $change })
rating-provisional = provisoire

## Why a tap or a command was not obeyed

illegal-game-over = La partie est terminée.
illegal-point-taken = Ce point est occupé.
illegal-hand-empty = Choisissez d’abord un de vos pions.
illegal-must-place = Posez d’abord tous vos pions.
illegal-no-man = Il n’y a pas de pion ici.
illegal-opponents-man = Ce pion n’est pas à vous.
illegal-man-blocked = Ce pion est bloqué.
illegal-not-neighbour = Un pion ne va qu’au point voisin.
illegal-removal-needed = Retirez d’abord un pion adverse.
illegal-no-mill = Il faut d’abord fermer un moulin.
illegal-own-man = Ce pion est à vous.
illegal-man-in-mill = Ce pion est dans un moulin.
refusal-no-such-point = Ce point n’existe pas ici.
refusal-computers-turn = Attendez son coup.
refusal-friends-turn = Attendez le coup de votre adversaire.
refusal-players-turn = C’est à vous de jouer.
refusal-nothing-to-undo = Il n’y a rien à annuler.
refusal-nothing-to-redo = Il n’y a rien à rétablir.
refusal-no-draw-with-computer = Proposez plutôt la nulle à l’ordinateur.
refusal-no-computer = Cette partie n’est pas contre l’ordinateur.
refusal-no-offer = L’ordinateur ne propose pas d’abandonner.
refusal-draw-too-early = Pas encore de nulle : il reste des pions à poser.
refusal-draw-declined = L’ordinateur refuse, et continue.
refusal-too-many-games = Vous avez 100 parties en cours. Terminez-en une.
refusal-solution = Parfait ne peut pas lire la solution. Voyez les réglages.
refusal-downloading = Merels doit finir de se télécharger. Restez en ligne et réessayez dans un instant.
refusal-not-found = Cette partie ou ce problème n’existe plus.
refusal-not-saved = Rien n’a changé, car Merels ne peut pas enregistrer pour le moment.
refusal-file = Impossible de lire ou d’écrire le fichier : { $cause }
refusal-internal = Une erreur est survenue : { $cause }

## For screen readers

point-contents =
    { $man ->
        [white] pion blanc
        [black] pion noir
       *[none] libre
    }
point-place = poser ici
point-move = déplacer ici
point-pick = peut bouger
point-picked = sélectionné
point-remove = peut être retiré
said-new-game = Une nouvelle partie commence.
said-undo =
    { $count ->
        [0] Retour au début.
       *[other] Retour au coup { $count }.
    }
said-redo = Coup { $turn } rejoué.
said-place =
    { $side ->
        [white] Les Blancs
       *[black] Les Noirs
    } posent un pion en { $to }.
said-move =
    { $side ->
        [white] Les Blancs
       *[black] Les Noirs
    } jouent de { $from } en { $to }.
said-mill = Moulin en { $points }.
said-removal =
    { $side ->
        [white] Les Blancs
       *[black] Les Noirs
    } retirent le pion en { $point }.

## Trouble with the saved data

notices = Vos données
notices-dismiss = OK
notice-restored = Fichier endommagé mis de côté
notice-restored-text = La dernière copie intacte a été chargée ; le tout dernier changement peut manquer. Le fichier endommagé est conservé ici :
notice-unrecoverable = Fichier endommagé irrécupérable
notice-unrecoverable-text = Faute de copie intacte, Merels continue sans son contenu. Le fichier endommagé est conservé ici :
notice-games-set-aside =
    { $lost ->
        [0] Fichier de parties endommagé réparé
        [one] { $lost } partie endommagée mise de côté
       *[other] { $lost } parties endommagées mises de côté
    }
notice-games-set-aside-text =
    { $kept ->
        [0] Aucune partie du fichier endommagé n’était lisible.
        [one] { $kept } partie du fichier endommagé était intacte et a été gardée.
       *[other] { $kept } parties du fichier endommagé étaient intactes et ont été gardées.
    } Le fichier lui-même est conservé ici :
notice-partly-restored = Fichier endommagé en partie récupéré
notice-partly-restored-text = Merels a gardé tout ce qui restait lisible. Une partie en cours, des réglages ou des progrès peuvent manquer. Le fichier endommagé est conservé ici :
notice-newer-version = Non enregistré : données plus récentes
notice-newer-version-text = Vos données viennent d’une version plus récente et restent intactes. Vous pouvez jouer, mais rien ne sera enregistré avant la mise à jour de Merels.
notice-newer-games = Des parties d’une version plus récente
notice-newer-games-text = Elles restent intactes, et manquent aux statistiques jusqu’à la mise à jour de Merels.
notice-unreadable = Des données sont illisibles pour le moment
notice-unreadable-text = Le fichier reste intact, et rien n’y est enregistré tant que Merels ne peut pas le lire. Vous pouvez continuer à jouer, ou rouvrir Merels. Le système indique :
notice-disk-full = Non enregistré : disque plein
notice-disk-full-text = Vous pouvez continuer. Libérez de l’espace, et tout sera enregistré à votre prochain coup.
notice-read-only = Non enregistré : disque en lecture seule
notice-read-only-text = Vous pouvez continuer. Dès que Merels pourra écrire dans son dossier, tout sera enregistré à votre prochain coup.
notice-save-failed = Échec de l’enregistrement
notice-save-failed-text = Vous pouvez continuer ; Merels réessaie à chaque coup. Message du système :

## Only in the web app

download-under-way = Téléchargement du savoir de l’ordinateur : { $percent } %
download-stalled = Le savoir de l’ordinateur reste à télécharger. En attente d’une connexion…
notice-browser-full = Non enregistré : navigateur plein
notice-browser-full-text = Vous pouvez continuer à jouer. Libérez de l’espace, et tout sera enregistré au prochain coup. D’ici là, « Exporter » dans les réglages conserve vos parties.
notice-browser-refuses = Non enregistré : le navigateur refuse
notice-browser-refuses-text = Vous pouvez continuer à jouer, et « Exporter » dans les réglages conserve vos parties. Pour les enregistrer ici, autorisez ce site à stocker des données. Le navigateur indique :
notice-may-erase = Ce navigateur peut effacer vos parties
notice-may-erase-text = Un navigateur peut effacer les données d’un site quand la place manque. Safari le fait après une semaine sans visite. Ajoutez Merels à l’écran d’accueil pour mettre vos parties à l’abri. Sur iPhone, il y démarre vide : transférez vos parties avec « Exporter » et « Restaurer », dans les réglages.
start-old-browser = Ce navigateur est trop ancien pour Merels. Veuillez le mettre à jour.
start-failed = Merels n’a pas pu se charger. Vérifiez votre connexion et rechargez la page.

## Questions

close = Fermer
cancel = Annuler
agree-draw = Convenir d’une nulle
offer-draw = Proposer la nulle
accept-resignation = Accepter l’abandon
confirm-resign = Abandonner la partie ?
confirm-resign-text =
    { $who ->
        [white] Les Blancs abandonnent, et les Noirs gagnent.
        [black] Les Noirs abandonnent, et les Blancs gagnent.
       *[you] Vous abandonnez, et l’ordinateur gagne.
    }
confirm-resign-yes = Abandonner
confirm-draw = Convenir d’une nulle ?
confirm-draw-text = Si vous êtes tous deux d’accord, la partie se termine sans vainqueur.
confirm-draw-yes = Accepter
confirm-offer-draw = Proposer la nulle ?
confirm-offer-draw-text = Si l’ordinateur accepte, la partie se termine sans vainqueur.
confirm-offer-draw-yes = Proposer
confirm-undo = Reprendre votre coup ?
confirm-undo-text = La partie ne sera plus classée : son résultat ne changera pas votre cote.
confirm-undo-yes = Reprendre
confirm-hint = Prendre un indice ?
confirm-hint-text = La partie ne sera plus classée : son résultat ne changera pas votre cote.
confirm-hint-yes = Voir l’indice
confirm-leave = Quitter cette partie ?
confirm-leave-text = La partie en cours n’est pas terminée. Une nouvelle la remplacera.
confirm-leave-yes = Quitter
confirm-reset = Effacer les statistiques ?
confirm-reset-text = Les parties déjà présentes ne comptent plus : résultats, séries et cotes repartent du début. Les parties elles-mêmes sont conservées. C’est irréversible.
confirm-reset-yes = Effacer
confirm-delete-game = Supprimer cette partie ?
confirm-delete-game-text = Elle disparaîtra aussi des statistiques et de votre cote. C’est irréversible.
confirm-delete-game-yes = Supprimer
confirm-delete-games = Supprimer toutes les parties ?
confirm-delete-games-text = Toutes les parties passées disparaîtront, quels que soient les filtres, ainsi que les statistiques et les cotes. C’est irréversible.
confirm-delete-games-yes = Tout supprimer

## New game

new-game = Nouvelle partie
start = Commencer
variant = Variante
opponent = Adversaire
opponent-match-me = À ma mesure
opponent-computer = Ordinateur
opponent-person = Deux joueurs
level = Niveau
dial-reading = Niveau { $number } sur { $count } · cote { $rating }
dial-weaker = Plus faible
dial-stronger = Plus fort
dial-named = Niveaux nommés
dial-about =
    { $below ->
        [easy] Ferme ses moulins, mais ne voit pas tous les vôtres.
        [medium] Voit presque toute menace, mais pas tous les plans.
        [hard] Se trompe rarement, mais peut être dominé.
        [expert] Très difficile à battre.
       *[none] Pour débuter : il rate même ses propres moulins.
    }
match-me-about = À chaque partie, le niveau proche de votre cote, { $rating }.
match-me-new = Une estimation. Le niveau suivra vos résultats.
unrated-by-coach = L’entraîneur est activé : la partie ne sera pas classée.
colour = Couleur
your-colour = Votre couleur
colour-random = Au hasard
colour-alternating = Alternée
house-rules = Règles maison
flying = Saut
flying-about = Les trois derniers pions vont sur tout point libre.
quiet-limit = Nulle si aucun pion n’est pris
quiet-limit-about = Le compte repart de zéro à chaque pose ou prise.
quiet-limit-fifty = En 50 coups
quiet-limit-hundred = En 100 coups
quiet-limit-unlimited = Jamais

## Settings

settings = Réglages
language = Langue
language-system = Celle du système
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
theme-high-contrast = Contraste élevé
board-light-wood = Bois clair
board-dark-wood = Bois foncé
board-plain = Uni
board-high-contrast = Le contraste élevé a son propre plateau. Votre choix vaut pour les autres thèmes.
animation = Animation
animation-off = Aucune
animation-fast = Rapide
animation-normal = Normale
animation-slow = Lente
coordinates = Coordonnées
mark-legal-points = Montrer où un pion peut aller
sound = Sons
haptics = Vibrations
haptics-about = Sur les téléphones qui peuvent vibrer.
coach = Entraîneur
coach-about = Vous avertit d’un coup qui perd, ou qui laisse échapper le gain. Ces parties ne sont pas classées. Les statistiques les rangent sous « Avec annulation ou aide ».
data = Vos données
data-about = Parties, réglages et progrès dans un seul fichier, pour un nouvel appareil. La restauration complète ce qui est déjà là.
data-export = Exporter…
data-restore = Restaurer…
data-restored =
    { $count ->
        [0] Restauré. Toutes les parties étaient déjà là.
        [one] Restauré, avec { $count } nouvelle partie. Une partie poursuivie ailleurs compte comme nouvelle.
       *[other] Restauré, avec { $count } nouvelles parties. Une partie poursuivie ailleurs compte comme nouvelle.
    }
data-restore-part = Restaurer ce qui est lisible
data-part-added =
    { $count ->
        [0] Ce qui était lisible est restauré, sans nouvelle partie.
        [one] Ce qui était lisible est restauré, avec { $count } partie nouvelle ou plus longue.
       *[other] Ce qui était lisible est restauré, avec { $count } parties nouvelles ou plus longues.
    }
data-part-lost =
    { $count ->
        [0] Des parties peuvent manquer si le fichier était tronqué.
        [one] { $count } partie endommagée a été écartée.
       *[other] { $count } parties endommagées ont été écartées.
    }
data-part-none = Rien n’est lisible dans ce fichier. Rien n’a changé.
backup-foreign = Ce n’est pas un fichier de données Merels. Rien n’a changé.
backup-newer = Ce fichier vient d’un Merels plus récent. Mettez d’abord Merels à jour.
backup-damaged = Ce fichier est endommagé ou tronqué. Rien n’a changé. Vous pouvez restaurer ce qui reste lisible.
backup-too-large = Ce fichier dépasse 128 Mo.

## Keyboard

shortcuts = Raccourcis clavier
keys-arrows = Suivre les lignes
keys-enter = Poser, choisir, déplacer ou retirer
keys-type = Jouer un point par son nom
keys-escape = Reposer le pion, ou fermer
keys-step = Parcourir un bilan
key-page-up = Pg préc
key-page-down = Pg suiv
key-arrows = Flèches
key-enter = Entrée
key-escape = Échap
key-control = Ctrl
key-command = Cmd
key-shift = Maj

## Statistics

statistics = Statistiques
statistics-all = Tout
filters-match-none = Aucune partie ne correspond à ces choix.
filters-clear = Voir toutes les parties
statistics-counting = Parties comptées
statistics-unassisted = Sans aide
statistics-assisted = Avec annulation ou aide
statistics-more-assisted =
    { $count ->
        [one] Vous avez aussi joué { $count } partie avec annulation ou aide.
       *[other] Vous avez aussi joué { $count } parties avec annulation ou aide.
    }
statistics-more-unassisted =
    { $count ->
        [one] Vous avez aussi joué { $count } partie sans aide.
       *[other] Vous avez aussi joué { $count } parties sans aide.
    }
statistics-games =
    { $count ->
        [one] partie
       *[other] parties
    }
statistics-wins = Victoires
statistics-draws = Nulles
statistics-losses = Défaites
statistics-result =
    { $result ->
        [win] victoire
        [draw] nulle
       *[loss] défaite
    }
statistics-none = Terminez une partie contre l’ordinateur, sans annulation ni aide, et vos résultats s’afficheront ici.
rating-in = Votre cote : { $variant }
rating-games =
    { $count ->
        [one] Après { $count } partie classée.
       *[other] Entre { $lowest } et { $highest } en { $count } parties classées.
    }
rating-about = Les cotes suivent l’échelle propre à Merels, avec Facile à 400. Elles n’ont pas été mesurées sur des humains. La vôtre est provisoire jusqu’à la dixième partie.
timeline = Au fil du temps
timeline-ahead =
    { $count ->
        [one] Vous avez { $count } victoire de plus que de défaites.
       *[other] Vous avez { $count } victoires de plus que de défaites.
    }
timeline-behind =
    { $count ->
        [one] Vous avez { $count } défaite de plus que de victoires.
       *[other] Vous avez { $count } défaites de plus que de victoires.
    }
timeline-level = Vous avez autant de victoires que de défaites.
timeline-about = La courbe monte à chaque victoire et descend à chaque défaite.
statistics-streak = Série en cours
statistics-best-streak = Meilleure série
statistics-recent = Dernières parties
statistics-decided = Phase décisive
statistics-undecided = Analysez vos parties pour voir dans quelle phase elles se décident.
statistics-reset = Effacer les statistiques
streak-win =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
streak-draw =
    { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }
streak-loss =
    { $count ->
        [one] { $count } défaite
       *[other] { $count } défaites
    }

## How to play

how-to-play = Règles du jeu
learn-goal = Le but
learn-goal-text = Chacun a neuf pions, et les Blancs commencent. Alignez-en trois pour prendre un pion adverse. Vous gagnez quand l’adversaire n’a plus que deux pions, ou ne peut plus jouer.
learn-goal-diagram = Les Noirs n’ont plus que deux pions : les Blancs ont gagné.
learn-mills = Les moulins
learn-mills-text = Trois de vos pions sur une même ligne droite forment un moulin. La ligne doit être tracée sur le plateau, et un moulin ne fait jamais d’angle.
learn-mills-diagram = Les Blancs ont fermé un moulin en b6, d6 et f6.
learn-placing = D’abord : la pose
learn-placing-text = Posez tour à tour un pion sur un point libre, jusqu’à ne plus en avoir en main. Là où quatre lignes se rejoignent, un pion sera plus libre par la suite.
learn-placing-diagram = Le prochain pion peut aller sur tout point libre.
learn-moving = Ensuite : le mouvement
learn-moving-text = Déplacez un pion le long d’une ligne vers un point voisin libre. Touchez le pion puis le point, ou faites-le glisser.
learn-moving-diagram = Le pion en d6 peut aller en d7, f6 ou d5.
learn-flying = Enfin : le saut
learn-flying-text = Quand il ne vous reste que trois pions, ils peuvent sauter sur n’importe quel point libre. Un adversaire qui en a davantage doit toujours suivre les lignes.
learn-flying-diagram = Les Blancs peuvent sauter de a7 en b2 et fermer un moulin.
learn-removal = La prise
learn-removal-text = Chaque fois que vous fermez un moulin, retirez un pion adverse pour de bon. Les pions d’un moulin sont protégés, sauf si tous les pions adverses du plateau sont dans des moulins.
learn-removal-diagram = Les Blancs peuvent prendre c4 ou d2. Le moulin noir est protégé.
learn-ending = La fin de la partie
learn-ending-text = Vous perdez s’il ne vous reste que deux pions, ou si vous ne pouvez pas jouer à votre tour. La partie est nulle quand une position se présente pour la troisième fois, ou après 50 coups de suite sans pose ni prise.
learn-ending-diagram = C’est aux Noirs de jouer : bloqués, ils perdent.
learn-marks = Les repères du plateau
mark-picked = Le pion que vous avez saisi
mark-go = Un point où il peut aller
mark-played = Le pion qui vient d’être joué
mark-ghost = La place d’un pion qui vient d’être pris
mark-take = Un pion qui peut être pris
mark-threat = Une menace, ou un coup perdant
mark-advice = Un indice, ou un coup gagnant
learn-variants = Variantes
learn-questions = Questions fréquentes
question-reopen = Puis-je ouvrir un moulin et le refermer ?
question-reopen-answer = Oui. Sortez un pion, puis ramenez-le à un tour suivant. Vous prenez un pion à chaque fois.
question-double = Deux moulins d’un coup prennent-ils deux pions ?
question-double-answer = Non. Un coup prend un pion au plus.
question-must = Puis-je passer, ou renoncer à une prise ?
question-must-answer = Non. Il faut jouer quand on le peut, et un nouveau moulin oblige à prendre.
question-diagonal = Les diagonales comptent-elles ?
question-diagonal-answer = Seulement au moulin à douze pions, où elles sont tracées sur le plateau.
question-start = Les Blancs ont-ils l’avantage ?
question-start-answer = Pas si chacun joue au mieux : le jeu du moulin finit alors par une nulle. Les Blancs commencent, mais les Noirs posent en dernier.

## The complete solution

solution = Jeu parfait
solution-offer = Merels peut résoudre le jeu du moulin sur cet ordinateur, puis y jouer parfaitement. Il lui faut environ { $minutes ->
    [one] une minute
   *[other] { $minutes } minutes
  } et { $memory } Go de mémoire. Sur le disque, il faut { $peak } Go pendant le calcul, puis { $size } Go.
solution-building = Résolution : { $percent } %
solution-time-left = Résolution : { $percent } %, encore environ { $minutes ->
    [one] une minute
   *[other] { $minutes } minutes
  }
solution-meanwhile = Vous pouvez jouer en attendant. Si vous fermez Merels, le calcul reprendra la prochaine fois.
solution-paused = En pause à { $percent } %
solution-ready = Le jeu du moulin est résolu. Choisissez le niveau Parfait pour une nouvelle partie.
solution-chosen = Parfait joue au jeu du moulin avec la solution du dossier { $path }
solution-build = Résoudre le jeu
solution-pause = Mettre en pause
solution-resume = Reprendre
solution-repair = Vérifier et réparer
solution-choose = Choisir un dossier…
solution-choose-title = Choisir le dossier d’une solution terminée
solution-forget = Ne plus utiliser ce dossier
solution-delete = Supprimer les fichiers
confirm-delete = Supprimer la solution ?
confirm-delete-text = Parfait ne jouera plus au jeu du moulin tant que vous ne l’aurez pas résolu de nouveau. Vos parties et vos statistiques sont conservées.
confirm-delete-yes = Supprimer
trouble-not-solved = Il n’y a pas ici de solution complète pour ces règles.
trouble-no-space = Espace disque insuffisant : il faut { $needed } Go, et il en reste { $free } Go.
trouble-busy = Un autre programme calcule déjà dans ce dossier.
trouble-missing = La solution est incomplète : il manque { $path }.
trouble-damaged = { $path } est endommagé. Une nouvelle résolution le réparera.
trouble-newer = { $path } provient d’une version plus récente de Merels.
trouble-failed = La résolution a échoué : { $detail }

## Hints and the coach. A purpose follows a move's name, such as d6, and $mill reads b2-b4-b6.

purpose-wins = { $turn }, qui gagne la partie
purpose-closes = { $turn }, qui ferme le moulin { $mill }
purpose-blocks = { $turn }, qui bloque le moulin { $mill }
purpose-two-threats = { $turn }, qui crée deux menaces
purpose-threatens = { $turn }, qui menace le moulin { $mill }
purpose-keeps-win = { $turn }, qui garde le gain
purpose-keeps-draw = { $turn }, qui garde la nulle
hint-turn = Essayez { $turn }.
coach-sure =
    { $was ->
        [win] Cela gâche le gain
       *[draw] Cela perd la partie
    }
coach-likely =
    { $was ->
        [win] Cela semble gâcher le gain
       *[draw] Cela semble perdre
    }
coach-loses-now = Ce coup perd tout de suite
coach-allows-draw = Ce coup offre la nulle à l’ordinateur
coach-draws =
    { $reason ->
        [repetition] Ce coup fait nulle par répétition
        [full-board] Ce coup remplit le plateau : nulle
       *[other] Un coup de trop sans prise : nulle
    }
coach-win-left = Vous pouvez encore gagner. Reprenez votre coup, ou jouez-le.
coach-win-left-likely = Vous semblez pouvoir gagner. Reprenez votre coup, ou jouez-le.
coach-checking = L’entraîneur examine votre coup…
coach-reply = La réponse est { $turn }. Annulez, ou jouez.
offer-first-game = Vous débutez ? Apprenez en cinq minutes
offer-decline = Non, merci
offer-match-me =
    { $reason ->
        [winning] Trop facile ? Jouez à votre mesure
        [losing] Trop dur ? Jouez à votre mesure
       *[untried] Jouer contre un adversaire à votre mesure
    }
offer-resignation = L’ordinateur abandonne. Accepter ?
offer-play-it-out = Jouer jusqu’au bout

## History

history = Parties passées
history-none = Jouez une partie : elle sera gardée ici, pour que vous puissiez la revoir.
history-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
history-turns =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
history-delete = Supprimer : { $game }
history-delete-all = Supprimer toutes les parties
ending = Résultat
ending-win = Gagnée
ending-draw = Nulle
ending-loss = Perdue
ending-unfinished = Inachevée

## Review and the analysis board

back = Fermer le plateau
analysis = Plateau d’analyse
variation = Variante
standing-sure =
    { $winner ->
        [white] Les Blancs gagnent avec le meilleur jeu.
        [black] Les Noirs gagnent avec le meilleur jeu.
       *[nobody] La partie est nulle avec le meilleur jeu.
    }
standing-likely =
    { $winner ->
        [white] Les Blancs semblent gagnants.
        [black] Les Noirs semblent gagnants.
       *[nobody] La partie semble équilibrée.
    }
numbered-turn =
    { $side ->
        [white] { $number }. { $turn }
       *[black] { $number }… { $turn }
    }
slip =
    { $was ->
        [win] { $turn } lâche le gain
       *[draw] { $turn } lâche la nulle
    }
slip-decisive = { $turn } a décidé de la partie
better-sure = Mieux valait { $turn }.
better-likely = Mieux valait sans doute { $turn }.
out-of-reach = Le gain est trop long : la nulle arrive avant
review-working = Analyse de la partie…
review-decided = Le losange du graphique est le coup décisif.
review-undecided = Aucun coup n’a été décisif.
graph = Qui était gagnant
graph-at = Coup { $turn } sur { $count }
value-win = gagne
value-draw = fait nulle
value-loss = perd
value-win-likely = gagne sans doute
value-draw-likely = fait sans doute nulle
value-loss-likely = perd sans doute
value-unsure = incertain
game-number = Partie { $number } sur { $count }
game-previous = Partie précédente
game-next = Partie suivante
play-on = Jouer à partir d’ici
play-on-about = Une partie jouée depuis une position choisie n’est pas classée. Les statistiques la rangent sous « Avec annulation ou aide ».
set-up = Composer une position
set-up-about = Touchez un point pour un pion blanc, encore pour un noir, et encore pour le vider.
set-up-clear = Vider
set-up-to-move = Au trait
set-up-hand =
    { $side ->
        [white] Réserve des Blancs
       *[black] Réserve des Noirs
    }

## Copying, saving and opening

transfer = Copier, enregistrer, ouvrir
this-game = Cette partie
this-position = Cette position
copy = Copier
copied = Copié.
save-file = Enregistrer…
saved = Enregistré.
open-title = Ouvrir une partie ou une position
paste = Collez-la ici
open-text = Ouvrir le texte
open-file = Ouvrir un fichier…
record-game = Partie { $game }
record-move = Coup { $move }
record-text = « { $text } »
record-not-a-move = Ce n’est pas un coup du jeu du moulin.
record-no-such-point = Ce point n’existe pas sur le plateau.
record-out-of-step = Le numéro est décalé : il y a un coup de trop ou de moins.
record-unclosed = Cette parenthèse n’est jamais fermée.
record-bad-tag = Une balise est un nom et une valeur entre guillemets, le tout entre crochets.
record-unknown-value = Merels ne connaît pas cette valeur.
record-two-results = Le résultat diffère de la balise Result.
record-odd-position = La position est au milieu d’un coup, ou ses comptes ne correspondent pas au plateau.
record-empty = Il n’y a là ni partie ni position.
record-too-large = Cela dépasse 32 Mo.
record-too-long = Une partie peut compter 10 000 coups au plus.
record-too-many-tags = Une partie peut avoir 256 balises au plus.
record-too-deep = Les variantes peuvent s’imbriquer sur 64 niveaux au plus.
position-fields = Une position a cinq éléments : le plateau, le trait, les deux réserves et le nombre de coups depuis la dernière pose ou prise.
position-shape = Le plateau ne correspond pas à la variante.
position-man = Un point porte W, B ou un point final, pas « { $text } ».
position-side = Le trait est w ou b, pas « { $text } ».
position-count = « { $text } » n’est pas un nombre.
position-too-many-men =
    { $side ->
        [white] Les Blancs
       *[black] Les Noirs
    } ont plus de { $most } pions, plateau et réserve réunis.
position-too-few-men =
    { $side ->
        [white] Les Blancs
       *[black] Les Noirs
    } viennent de jouer : il leur faut au moins trois pions.
position-hands =
    { $side ->
        [white] Trait aux Blancs : les deux réserves doivent être égales.
       *[black] Trait aux Noirs : ils ont un pion de plus en réserve, ou les deux réserves sont vides.
    }

## Lessons and puzzles

learn = Leçons et problèmes
lessons = Leçons
puzzles = Problèmes
puzzles-rated = Problèmes à votre niveau
puzzles-daily = Problème du jour
puzzles-mistake = Vos propres erreurs
daily-open = Le même pour tous
daily-solved = Résolu. Un autre vous attend demain.
solved-of = Réussis : { $solved } sur { $count }
rating = Votre cote : { $rating }
rating-change = Cote { $change }
mistakes-due =
    { $count ->
        [one] { $count } position à rejouer
       *[other] { $count } positions à rejouer
    }
mistakes-waiting = Vos propres erreurs reviendront ici un autre jour.
mistakes-none = Faites le bilan d’une partie perdue : le coup fautif reviendra ici en problème.
mistake-about = Tiré d’une de vos parties
mistake-mended = C’est mieux que votre coup dans la partie.
puzzle-keep-win =
    { $side ->
        [white] Les Blancs
       *[black] Les Noirs
    } jouent et gagnent
puzzle-keep-draw =
    { $side ->
        [white] Les Blancs
       *[black] Les Noirs
    } jouent et sauvent la nulle
puzzle-theme = L’idée : { $lesson }.
solved = Bravo !
wrong = Pas tout à fait
wrong-reply = La réponse est { $turn }.
answer-turn = Jouez { $turn }.
keep-going = Juste. Trouvez maintenant le coup suivant.
lesson-step = Position { $number } sur { $count }
lesson-go-on = Une autre position vous attend, avec la même idée.
lesson-finished = C’était la dernière position. Cherchez cette idée dans vos parties.
goal-safe =
    { $turns ->
        [one] Ne perdez aucun pion
       *[other] Tenez { $turns } coups sans perte
    }
goal-gain =
    { $men ->
        [one] Gagnez un pion
       *[other] Gagnez { $men } pions
    } { $turns ->
        [one] sans en perdre
       *[other] en { $turns } coups
    }
goal-win =
    { $turns ->
        [one] Gagnez en un coup
       *[other] Gagnez en { $turns } coups
    }
goal-keep-draw =
    { $turns ->
        [one] Gardez la nulle
       *[other] Gardez la nulle { $turns } coups
    }
goal-keep-win = Trouvez un coup gagnant
goal-safe-missed = Vous ne pouvez plus éviter la perte.
goal-gain-missed = Vous ne pouvez plus prendre l’avantage à temps.
goal-win-missed = Le gain ne vient plus à temps.
goal-keep-draw-missed = Vous perdez désormais contre le meilleur jeu.
goal-keep-win-missed = Le gain s’est envolé.
lesson-first-game = Votre première partie
lesson-crossings = Tenez les carrefours
lesson-crossings-text = Quatre lignes se croisent en d6, f4, d2 et b4. Un pion y a le plus d’issues, et s’enferme le moins facilement.
lesson-patience = Ne précipitez pas le moulin
lesson-patience-text = Une menace ou un moulin précoce tasse vos pions pendant que l’adversaire prend les bons points. Une pose calme est souvent plus forte.
lesson-block = Bloquez avant de bâtir
lesson-block-text = Avant chaque coup, cherchez deux pions adverses alignés. Leur moulin arrive avant le vôtre.
lesson-double-threat = Créez une double menace
lesson-double-threat-text = Une menace se bloque aisément. Créez-en deux d’un coup : une seule pourra être parée.
lesson-open-mill = Ouvrez un moulin sans risque
lesson-open-mill-text = Sortez un pion du moulin et ramenez-le pour reprendre. Vérifiez d’abord qu’aucun pion adverse ne peut entrer dans la brèche.
lesson-running-mill = Bâtissez un double moulin
lesson-running-mill-text = Quand le pion qui quitte un moulin en ferme un autre, vous prenez un pion à chaque coup.
lesson-removal = Retirez le bon pion
lesson-removal-text = Prenez le pion qui va former un moulin contre vous, ou celui qui gêne votre prochain moulin.
lesson-room = Gardez de l’espace
lesson-room-text = Qui ne peut plus jouer perd, quel que soit son nombre de pions. Comptez les points libres près des pions de chaque camp.
lesson-flying = Trois pions qui sautent
lesson-flying-text = Trois pions sautent pour parer toute menace isolée : il en faut deux à la fois. Avec trois pions, bloquez et menacez.

## The guided first game. The player has White.

step-place = Posez un pion
step-place-text = Vous avez les neuf pions blancs. Chacun en pose un à son tour sur un point libre. Touchez un point.
step-place-done = La pose continue, à tour de rôle, jusqu’à épuisement des réserves.
step-block = Bloquez un moulin
step-block-text = Trois pions alignés font un moulin, qui prend un pion. Les Noirs en ont déjà deux. Posez sur le troisième point.
step-block-retry = Les Noirs ont fermé le moulin et pris un pion. Réessayez en b2, sous les deux pions noirs.
step-block-done = Les Noirs ne feront plus de moulin sur cette ligne.
step-mill = Fermez un moulin
step-mill-text = Cette fois, vous avez deux pions alignés. Complétez la ligne, puis touchez un pion noir pour le prendre.
step-mill-retry = Cela n’aligne pas trois pions. Ceux de f6 et f4 en attendent un troisième en f2.
step-mill-done = Chaque nouveau moulin prend un pion. Réduisez les Noirs à deux pions, et vous gagnez.
step-remove = Choisissez votre prise
step-remove-text = Fermez votre moulin en f2. Les trois pions noirs de gauche forment un moulin, qui les protège : prenez-en un autre.
step-remove-retry = Il faut d’abord le moulin : f2 complète votre ligne avec b2 et d2.
step-remove-done = On ne prend dans un moulin que si tous les pions sont dans des moulins.
step-slide = Déplacez un pion
step-slide-text = Une fois tous posés, un pion glisse vers le point voisin. Touchez un pion, puis sa destination, pour fermer un moulin.
step-slide-retry = Le coup est permis, mais sans moulin. Montez f4 en f6, à côté de b6 et d6.
step-slide-done = Vous pouvez ouvrir un moulin puis le refermer, pour prendre encore.
step-fly = Sautez
step-fly-text = Réduit à trois pions, vous sautez sur n’importe quel point libre. Traversez le plateau pour fermer un moulin.
step-fly-retry = Laissez les deux pions du haut, et sautez de d2 en g7.
step-fly-done = Trois pions sont redoutables, mais un de moins et la partie est perdue.
step-blockade = Gagnez par blocage
step-blockade-text = Qui ne peut plus jouer perd. Il reste un point libre aux Noirs. Prenez-le.
step-blockade-retry = Les Noirs peuvent encore jouer. Glissez g1 en d1, et tous leurs pions sont enfermés.
step-blockade-done = Les Noirs ont des pions, mais aucun coup. Vous gagnez.
step-repetition = Nulle par répétition
step-repetition-text = Vous êtes mené, et les deux camps font la navette. Trois fois la même position, c’est nulle. Ramenez d5 en d6.
step-repetition-retry = C’est une position nouvelle : la partie continue. Montez d5 en d6.
step-repetition-done = Partie nulle. Le jeu vous prévient quand une position est apparue deux fois.
step-quiet = Nulle après cinquante coups
step-quiet-text = Cinquante coups de suite sans prise font aussi nulle. Vous en avez tenu 49. Jouez n’importe quel coup.
step-quiet-done = Vous connaissez toutes les règles. Essayez une partie au niveau Facile.
