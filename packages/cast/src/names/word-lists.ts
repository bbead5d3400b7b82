// Model-written lists of English titles and given names, all in lower case.

export type Gender = "male" | "female";

const words = (list: string): string[] => list.trim().split(/\s+/);

const gendered = (gender: Gender | undefined, list: string): [string, Gender | undefined][] =>
  words(list).map((word) => [word, gender]);

/** Each title, and the gender that it shows. */
export const TITLES: ReadonlyMap<string, Gender | undefined> = new Map([
  ...gendered(
    "male",
    `mr mister master sir lord king prince emperor duke earl count baron marquis viscount monsieur herr signor
    señor father brother uncle grandfather grandpa squire pope`,
  ),
  ...gendered(
    "female",
    `mrs missus mistress miss ms madam madame mme mademoiselle mlle dame lady queen princess empress duchess
    countess baroness marchioness viscountess frau fräulein signora señora mother sister aunt auntie aunty grandmother grandma granny widow`,
  ),
  ...gendered(
    undefined,
    `dr doctor prof professor rev reverend bishop capt captain col colonel lt lieutenant sgt sergeant maj major
    gen general admiral commander corporal private detective det inspector constable officer agent sheriff judge
    justice president senator sen governor gov mayor minister chancellor secretary hon cousin nurse`,
  ),
]);

/** Other spellings of a title. */
export const SAME_TITLES: ReadonlyMap<string, string> = new Map(
  words(`mister:mr missus:mrs mme:madame mlle:mademoiselle doctor:dr professor:prof reverend:rev capt:captain
    col:colonel lt:lieutenant sgt:sergeant maj:major gen:general det:detective sen:senator gov:governor auntie:aunt aunty:aunt`).map(
    (pair) => pair.split(":") as [string, string],
  ),
);

/** One person has at most one of these, so "Mrs. Bennet" is not "Miss Bennet". */
export const EXCLUSIVE_TITLES: ReadonlySet<string> = new Set(
  words("mr master sir lord mrs miss lady madame mademoiselle"),
);

export const MILITARY_RANKS: ReadonlySet<string> = new Set(
  words("captain colonel lieutenant sergeant major general admiral commander corporal"),
);

/** Titles that may stand before a given name alone, as in "Sir William". */
export const BEFORE_GIVEN_NAME: ReadonlySet<string> = new Set(
  words(`sir dame lord lady miss mistress master king queen prince princess emperor empress pope aunt uncle cousin
    father brother sister`),
);

/** Words before a name that are no part of it. */
export const EPITHETS: ReadonlySet<string> = new Set(
  words("the my our dear dearest poor old young little good chief"),
);

/** A given name, and after each colon a pet form of it. */
const GIVEN_NAMES = {
  male: `aaron abraham:abe adam alan albert:bert:bertie alexander:alec:alex:sandy alfred:alf:alfie andrew:andy
    anthony:tony archibald:archie arthur basil benjamin:ben:benny bernard:bernie brian carl charles:charlie:charley
    christopher:chris:kit daniel:dan:danny david:dave:davy donald:don douglas:doug edgar edmund edward:ed:eddie:ned:ted:teddy
    edwin eric ernest:ernie eugene francis:frank frederick:fred:freddy:freddie gary geoffrey:geoff george:georgie
    gerald:gerry gilbert gregory:greg harold henry:harry:hal herbert horace hugh ian isaac:ike jacob:jake
    james:jim:jimmy:jamie jason jeffrey:jeff john:jack:johnny jonathan:jon joseph:joe:joey joshua:josh kenneth:ken
    kevin lawrence:larry laurence:laurie leonard:len lewis louis luke mark martin matthew:matt michael:mike:mick
    nathaniel:nat nicholas:nick oliver:ollie patrick:paddy paul peter:pete philip:phil:pip ralph raymond:ray
    reginald:reggie richard:dick:rick robert:bob:bobby:rob roger ronald:ron samuel:sam:sammy simon stephen:steve
    steven:steve theodore:theo:teddy thomas:tom:tommy timothy:tim tobias:toby victor walter:walt
    william:will:bill:billy:willie:willy`,
  female: `abigail:abby agatha agnes:aggie alexandra:sandra alice amanda:mandy amelia:milly amy angela ann:annie:nan:nancy
    anna:annie anne:annie:nan:nancy barbara beatrice caroline:carrie catherine:kate:kitty:cathy:katie cecilia:cissy
    charlotte:lottie christine clara constance:connie deborah:debbie diana dorothea:dodo:dora dorothy:dolly:dot edith
    eleanor:nell:nora elinor elizabeth:lizzy:lizzie:liz:eliza:beth:betty:betsy:bess:bessie ellen:nelly:nellie emily
    emma:emmy esther:hetty florence:flo frances:fanny georgiana gertrude:gertie grace hannah harriet:hattie
    helen:nell henrietta:hetty ida isabel:bella isabella:bella jane:jenny:janet jennifer:jenny:jen jessica:jess
    josephine:jo:josie judith:judy julia karen katharine:kate:kitty:katie katherine:kate:kitty:kathy:katie laura
    linda lisa louisa:lou lucy lydia margaret:meg:maggie:peggy:madge maria marianne martha:patty mary:molly:polly
    matilda:tilly olivia patricia:patty rachel rebecca:becky rose:rosie ruth sarah:sally sophia:sophy:sophie
    susan:sue:susie victoria:vicky virginia:ginny`,
};

const entries = (["male", "female"] as const).flatMap((gender) =>
  words(GIVEN_NAMES[gender]).map((entry) => ({ gender, forms: entry.split(":") })),
);

/** Pet forms that either gender bears. */
const UNISEX = words("alex chris sam sandy kit laurie jo lou jamie");

export const GIVEN_NAME_GENDERS: ReadonlyMap<string, Gender> = new Map(
  entries.flatMap(({ gender, forms }) =>
    forms.filter((form) => !UNISEX.includes(form)).map((form) => [form, gender] as const),
  ),
);

const FORMAL_NAMES = new Map<string, string[]>();
for (const [name, ...pets] of entries.map(({ forms }) => forms))
  for (const pet of pets) FORMAL_NAMES.set(pet, [...(FORMAL_NAMES.get(pet) ?? []), name]);

/** The given names that this is a pet form of. */
export const formalNames = (pet: string): string[] => FORMAL_NAMES.get(pet) ?? [];

export const isPetForm = (pet: string, name: string): boolean => formalNames(pet).includes(name);
