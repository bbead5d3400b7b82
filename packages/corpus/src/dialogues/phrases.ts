// Model-written names and phrases. `NAME`, `OTHER` and `PLACE` are filled in, and `HIS` follows the speaker's gender.

const split = (list: string): string[] => list.trim().split(/\s*[|\n]\s*/);

export const GIVEN_NAMES = {
  female: split(
    "Maya|Priya|Sarah|Elena|Grace|Chloe|Amara|Lucy|Hannah|Mei|Sofia|Julia|Fatima|Karen|Ingrid|Zoe|Leah|Ruth",
  ),
  male: split(
    "Daniel|Omar|Luis|Jake|Peter|Kenji|Marcus|David|Ravi|Ethan|Paul|Viktor|Ben|Hugo|Noah|Kevin|Tariq|Owen",
  ),
};
/** A long name, and then its short form. */
export const LONG_NAMES = {
  female: split(
    "Philippa Phil|Rosalind Ros|Winifred Winnie|Gwendolen Gwen|Madeleine Maddie|Valentina Val|Penelope Pen|Margaret Peggy|Catherine Kitty|Rebecca Becky|Elizabeth Betty|Frances Fanny",
  ),
  male: split(
    "Maximilian Max|Barnaby Barney|Sebastian Seb|Cornelius Corny|Montague Monty|Zachary Zach|Dominic Dom|Robert Bob|William Bill|James Jim|Richard Dick|Edward Ted",
  ),
};
export const SURNAMES = split(
  "Okafor|Nguyen|Brandt|Castillo|Whitaker|Novak|Patel|Lindqvist|Romero|Kaplan|Osei|Fraser|Tanaka|Doyle|Becker|Walsh",
);
export const PLACES = split(
  "Denver|Leeds|Halstow|Marlby|Lisbon|Eastwick|Nairobi|Kestrel Bay|Oakhurst|Ravenna|Tilford",
);
export const STRANGERS =
  split(`the driver|the nurse|the clerk|the waiter|the guard|the doctor|the barista|the teacher
  the conductor|the receptionist|the cashier|the mechanic|the shopkeeper|the pilot|the ferryman|the librarian`);
export const NEWCOMERS = split(
  "a man|a woman|a boy|an old lady|a nurse|the driver|a young officer|the clerk",
);
export const ENTRANCES = split(
  "came in|looked round the door|appeared on the stairs|in a grey suit stopped beside them",
);
export const OFFICIALS =
  split(`a spokesperson|the company|the ministry|the mayor|the judge|the council|the governor
  one resident|the senator|the union|the coach|the chancellor|the prosecutor|a police officer|the report|police|officials|Norvex|Brightway|Unicef|a council spokesman`);
export const POSTS =
  split(`the chief executive|an economist at the bank|a local teacher|the group's director|42
  who led the study|a professor of law|the team's manager`);

export const STATEMENTS =
  split(`I left it in the car|We should go back|That was not my idea|You never told me|It starts at nine
  I can fix it|Nobody saw us|This is the wrong street|Give me a minute|Your ticket has expired|Fine|Look at this
  I thought you had gone home|Keep your voice down|The kitchen is closed|Then we wait|So call them|Good`);
export const QUESTIONS =
  split(`Where have you been|Did you call them|Is that everything|Do you want some tea|Are you all right
  What time is it|Can you hear me|Have you eaten|Why not|Is it far|Are you coming`);
export const ANSWERS = split(
  "No|Not yet|Of course|I think so|Maybe|A little|I don't know|Yes, I suppose|Sure|Not really",
);
export const TAG_VERBS = split("said|said|said|whispered|replied|muttered|called|snapped|added");

export const ACTIONS =
  split(`put down HIS phone|shrugged|looked out of the window|shook HIS head|laughed|stared at OTHER
  pulled on HIS coat|frowned|handed OTHER the keys|sat up|turned to OTHER|checked HIS watch|turned away|stood up|sighed`);
export const BREAKINGS = split("began|said|started|was saying|tried");
export const ARRIVALS =
  split(`NAME found OTHER in the kitchen.|NAME and OTHER waited outside.|NAME met OTHER at the station.
  It was late when NAME reached PLACE. OTHER was still awake.|NAME drove OTHER to PLACE.|NAME sat down beside OTHER.`);
export const ALONE = split(`NAME walked into the shop.|NAME got off the bus in PLACE.|NAME knocked twice.
  NAME flew to PLACE on a Friday.|NAME pushed the gate and went in.`);
export const EMPTY_SCENES =
  split(`Rain fell on PLACE all night.|The road to PLACE was empty.|It was quiet in PLACE.
  The lights went out.|Snow had closed the pass above PLACE.`);

export const CLAIMS =
  split(`We are reviewing the decision|This is a good day for the city|The figures speak for themselves
  There is no risk to the public|We did everything we could|It will take years to recover|Prices are likely to keep rising
  Our members have had enough|I have never seen anything like it|The results surprised us|We expect to reopen soon`);
export const FRAGMENTS =
  split(`a step in the right direction|the worst in living memory|not fit for any purpose
  a serious threat to jobs|far too little and too late`);
export const REPORTS =
  split(`The bank, which has cut two hundred jobs since March, gave no date for a decision.
  Analysts had expected a smaller rise.|The plant in PLACE will close next year.|Floods cut the main road to PLACE on Monday.
  The vote was delayed for a second time.|Shares fell four percent.|The plan was drawn up by OTHER last spring.
  OTHER could not be reached for comment.`);
export const TAG_ENDINGS =
  split(`.|.|.| in a statement.| on Tuesday.| in an interview.| at a meeting in PLACE.
  , noting that OTHER had resigned.|, referring to OTHER.|, adding that OTHER would be consulted.`).map(
    (ending) => (/^[.,]/.test(ending) ? ending : ` ${ending}`),
  );
