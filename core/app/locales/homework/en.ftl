homework-title = Homework
homework-detail = Do it, or set it for pupils
homework-sets = { $count ->
        [one] 1 set
       *[other] { $count } sets
    }
homework-to-do = { $count ->
        [one] 1 set to do
       *[other] { $count } sets to do
    }
homework-empty = No homework
homework-empty-detail = Open what your teacher has sent, or make a set for your pupils.
homework-receive = Open what you were sent
homework-link = Message or link
homework-new = Make a set
homework-name = A new set’s name
homework-set-by-you = { $total ->
        [one] 1 problem
       *[other] { $total } problems
    } · { $count } handed in
homework-tried = { $count } of { $total } tried
homework-who = Who is working?
homework-add-position = Set it as homework
homework-from-file = Set { $first } to { $last } as homework
check-busy = Checking position { $number } of { $total }…
check-no-win = The solver finds no forced win, so this is left out.
check-one-win = The marked move wins, and the solver finds no other that does.
check-several-wins = It has { $count } answers, and a pupil may play any.
check-add = { $count ->
        [one] Add the problem to a set
       *[other] Add the { $count } problems to a set
    }
homework-add = Add problems
homework-kind = Kind
homework-grade = Difficulty
homework-rule = Rules
grade-easier = Easier
grade-middling = Middling
grade-harder = Harder
homework-add-some = { $count ->
        [one] Add this one
       *[other] Add these { $count }
    }
homework-add-one = Tap one to add it
homework-add-how = You can also add your own, from a study or a file of positions.
homework-problems = { $count } in the set
homework-no-problems = No problems yet
homework-full = The set is full
homework-full-detail = A set holds { $most } problems.
homework-answer = Answer: { $answer }
homework-take-out = Take it out of the set
homework-answers = Answers
homework-give = Give it out
homework-send-file = Send it as a file
homework-worksheet = Worksheet and answers, to print
homework-message = Gomoku homework, “{ $title }”. Open the link, or paste it under Learn, Homework: { $link }
homework-hand-in = Hand it in
homework-results-message = { $name }’s results for “{ $title }”. Paste this under Learn, Homework: { $link }
homework-collect = Take in pupils’ results
homework-results = Results
homework-no-results = No results yet
homework-no-results-detail = Each pupil sends you a link. Open it, or paste many at once below.
homework-handed-in = { $count ->
        [one] 1 pupil has handed in
       *[other] { $count } pupils have handed in
    }
homework-score = Score
homework-first-time = { $count } of { $total } first time
homework-key = The score counts those solved first time. Choose a pupil to see each mark.
homework-remove-results = Remove these results
ask-remove-results = Remove { $name }’s results?
ask-remove-results-detail = Pasting their link again brings them back.
mark-first-time = Solved first time
mark-after-a-slip = Solved after a slip
mark-missed = Missed
mark-untried = Not tried
homework-delete = Delete this homework
ask-delete-homework = Delete this homework and its results?
homework-left-out = Left out: { $names }
homework-link-number = link { $number }
homework-damaged = That homework link is incomplete, or from a newer version of Gomoku.
homework-unknown = Those results are for a set that this player has not made. Open them where the set was made.
