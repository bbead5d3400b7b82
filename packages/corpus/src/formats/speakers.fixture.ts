// Model-written files in the layouts of PDNC and of LitBank's quotations.

export const PDNC = {
  "novel_text.txt": '"Come in," said Bob, "and sit."\n\n"No," I said.\n\n"Hurrah!"\n',
  "quotation_info.csv": `quoteID,quoteText,quoteByteSpans,speaker,addressees,quoteType
Q0,"Come in, and sit.","[[1, 9], [22, 30]]",Bob,['_narr'],Explicit
Q1,"No,","[[34, 37]]",_narr,"['Mr. Lee', '_group']",Anaphoric
Q2,Hurrah!,"[[49, 56]]",_group,[],nan
`,
  "character_info.csv": `Character ID,Main Name,Aliases,Gender,Category
0,Mr. Lee,"{'Bob', ""Šumava's son""}",M,major
1,_group,['_group'],X,minor
`,
};

export const LITBANK_QUOTATIONS = {
  "1_visit_brat.txt": "“ Come in , ” said Šumava .\n“ No , ” I said .\n",
  "1_visit_brat.ann": [
    "QUOTE\tQ1\t0\t0\t0\t4\t“ Come in , ”",
    "QUOTE\tQ2\t1\t0\t1\t3\t“ No , ”",
    "ATTRIB\tQ1\tMrs__Lee-0",
    "ATTRIB\tQ2\tguest-1\n",
  ].join("\n"),
};
