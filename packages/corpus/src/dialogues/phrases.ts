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
/** A relative, and then what they are called in the family. */
export const RELATIVES = {
  female: split(
    "mother Mum Mom Mother Mama|sister|aunt Auntie|grandmother Grandma Granny|daughter|wife|niece|friend",
  ),
  male: split(
    "father Dad Father Papa|brother|uncle Uncle|grandfather Grandpa Grandad|son|husband|nephew|cousin",
  ),
};
export const STRANGERS =
  split(`the driver|the nurse|the clerk|the waiter|the guard|the doctor|the barista|the teacher
  the conductor|the receptionist|the cashier|the mechanic|the shopkeeper|the pilot|the ferryman|the librarian
  the sergeant|the judge|the farmer|the professor|the landlord|the inspector|the priest|the king|the manager|the cook`);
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
  I thought you had gone home|Keep your voice down|The kitchen is closed|Then we wait|So call them|Good
  I never said that|You can't be serious|It was there this morning|We have about an hour|That settles it|Put it down|Stop
  I'll see what I can do|There's no other way|You should have asked|It doesn't matter now|Come here|Leave it|I was wrong
  They won't wait for us|Somebody has to pay|That will do|Tell them the truth|Don't be silly|You're right|Go on|Wait`);
export const QUESTIONS =
  split(`Where have you been|Did you call them|Is that everything|Do you want some tea|Are you all right
  What time is it|Can you hear me|Have you eaten|Why not|Is it far|Are you coming
  Who else knows|What do you want|How did you get in|Since when|And then|What did they say|Is that so|Where|Are you sure`);
export const ANSWERS = split(
  "No|Not yet|Of course|I think so|Maybe|A little|I don't know|Yes, I suppose|Sure|Not really",
);
/** What somebody has said when they are cut off, what cuts them off, and how they go on. */
export const BEGINNINGS =
  split(`But I thought that|If you would only|All I meant was|The trouble is that we|I don't see why
  You can't just|We could always try the|It wasn't my|Then how did|As far as I can tell, the|I went there and`);
export const OBJECTIONS = split(
  "I don't want to hear it|Not now|We know|That's enough|Nonsense|Be quiet|Never mind that|No|Save it|You did what",
);
export const RESUMPTIONS = split(
  "Hear me out|As I was saying|I haven't finished|May I go on|I was coming to that|You never listen|Very well",
);
export const CUTTING_VERBS = split("interrupted|interrupted|cut in|broke in|put in|interjected|said");
export const CUTTINGS = split(
  "cut OTHER off|interrupted OTHER|cut OTHER short|did not let OTHER finish|stopped OTHER|raised a hand",
);
export const SILENCES = split("said nothing|did not answer|made no reply|kept quiet|only nodded");
export const TAG_VERBS = split("said|said|said|whispered|replied|muttered|called|snapped|added");

export const ACTIONS =
  split(`put down HIS phone|shrugged|looked out of the window|shook HIS head|laughed|stared at OTHER
  pulled on HIS coat|frowned|handed OTHER the keys|sat up|turned to OTHER|checked HIS watch|turned away|stood up|sighed
  crossed the room|lowered HIS voice|pushed back HIS chair|poured more coffee|lit a cigarette|wiped HIS hands|nodded|grinned
  pointed at the door|took a step back|glanced at OTHER|reached for the bottle|scratched HIS chin|hesitated|slammed the drawer
  had gone pale|had not moved|was already at the door|was shaking|was still smiling|did not look up|kept HIS eyes on the road
  touched OTHER on the arm|took a deep breath|thought about it|got to HIS feet|dropped the bag|straightened|winced|paused`);
export const GESTURES = split(
  "voice shook|face fell|eyes narrowed|hands were cold|tone was flat|smile faded",
);
export const BREAKINGS = split("began|said|started|was saying|tried");
export const ARRIVALS =
  split(`NAME found OTHER in the kitchen.|NAME and OTHER waited outside.|NAME met OTHER at the station.
  It was late when NAME reached PLACE. OTHER was still awake.|NAME drove OTHER to PLACE.|NAME sat down beside OTHER.`);
export const JOININGS = split(
  "OTHER was there too.|OTHER came a little later.|OTHER was by the fire.|OTHER stood behind them.",
);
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
