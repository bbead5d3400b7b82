// Model-written lists of English words, all in lower case.

const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const SPEECH_VERBS = words(`
  said says asked asks replied replies answered answers cried cries called shouted shouts yelled yells
  screamed shrieked roared bellowed whispered whispers murmured murmurs muttered mutters mumbled exclaimed
  exclaims demanded demands inquired enquired queried questioned added adds continued repeated echoed
  responded retorted snapped snaps growled hissed barked snarled gasped breathed groaned moaned sobbed
  wailed stammered blurted pleaded begged insisted protested suggested offered urged ordered commanded
  warned teased prompted interrupted announced declared remarked observed explained admitted agreed
  wondered began squealed grumbled`);

/** Titles that are written with a full stop. */
const SHORT_TITLES = "mr mrs ms messrs mme mlle dr prof rev capt col lt sgt maj cpl pvt gov sen hon";

export const TITLES = words(`
  ${SHORT_TITLES} ${SHORT_TITLES.replace(/\w+/g, "$&.")} mister miss missus mistress master madam madame
  mademoiselle monsieur sir dame lord lady king queen prince princess emperor empress duke duchess count
  countess baron baroness doctor professor reverend captain colonel lieutenant sergeant major general
  admiral commander corporal detective inspector officer agent sheriff judge president senator governor
  father mother brother sister uncle aunt auntie aunty cousin grandfather grandmother grandpa grandma
  granny`);

/** Words whose full stop is part of them, and does not end a sentence. */
export const ABBREVIATIONS = words(`
  ${SHORT_TITLES} st mt ft gen jr sr esq inc ltd co corp bros etc vs viz cf ph.d ave blvd dept approx vol
  pp jan feb aug sept oct nov dec`);

/** Words that have lost their first letters to an apostrophe, as in 'em. */
export const ELISIONS = words("em tis twas twill twould twere cause cos til till bout neath tween n");

export const PRONOUN_SPEAKERS = words("he she they we i");

/** Words that stand where names do, as in "Mom said" or "everyone nodded", without being names. */
export const NAME_LOOKALIKES = words(`
  i you he she it we they me him her us them who what that this which there here one each both all
  someone somebody anyone anybody everyone everybody nobody none nothing something everything anything
  the a an of in on to at for with my our your his their another neither either and but or then now so how where when why let mom mommy momma mum mummy mama mamma
  ma dad daddy papa pa pop pops gran gram grams gramps grandad granddad nana god o oh ah ok okay majesty
  highness monday tuesday wednesday thursday friday saturday sunday today tonight tomorrow yesterday`);

/** People, creatures and animals, which fairy tales use as names: "the fox", "the miller". */
export const ANIMATE_NOUNS = words(`
  man woman boy girl child baby lad lass youth maiden maid damsel fellow gentleman lady lord master mistress
  father mother son daughter brother sister husband wife widow bride bridegroom uncle aunt stepmother
  grandmother grandfather godmother friend stranger guest neighbour neighbor traveller traveler
  king queen prince princess emperor empress sultan sultana caliph czar tsar rajah raja shah khan pasha
  vizier duke duchess earl count countess baron marquis knight squire chief chamberlain minister herald
  captain colonel general major sergeant soldier sailor officer guard governor mayor judge doctor professor
  teacher schoolmaster priest parson bishop monk nun hermit dervish servant slave nurse cook butler
  steward porter messenger merchant miller baker butcher tailor shoemaker cobbler smith blacksmith
  carpenter weaver barber farmer peasant gardener shepherd shepherdess herdsman swineherd hunter huntsman
  fisherman woodcutter woodman innkeeper landlord beggar thief robber pirate
  giant giantess dwarf ogre ogress troll goblin gnome elf fairy witch wizard magician sorcerer sorceress
  enchanter enchantress genie dragon monster beast demon devil ghost angel mermaid nymph
  lion lioness tiger leopard panther bear wolf fox jackal hyena dog cat kitten horse mare pony donkey ass
  mule camel elephant monkey ape cow bull ox calf goat sheep lamb ram pig boar stag deer gazelle hare
  rabbit squirrel mouse rat mole badger beaver otter weasel hedgehog bird eagle falcon hawk owl raven crow
  magpie dove pigeon sparrow swallow robin wren lark nightingale parrot stork crane swan goose duck
  duckling hen cock frog toad snake serpent turtle tortoise crocodile fish whale shark crab ant bee spider
  beetle butterfly caterpillar`);
