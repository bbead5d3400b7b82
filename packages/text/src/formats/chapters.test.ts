import { expect, test } from "vitest";
import { prose, titles } from "./prose.fixture.ts";
import { readLayout } from "./read-layout.ts";

/** Bars part the paragraphs, and a dot stands for one of prose. */
const book = (outline: string): string =>
  outline
    .split("|")
    .map((part) => (part === "." ? "It rained all day, and nobody came." : part))
    .join("\n\n");

test.each([
  [
    "CHAPTER IV|.|Chapter Twenty-One: The End|.|_Chapter the Last_|.",
    "CHAPTER IV|Chapter Twenty-One: The End|Chapter the Last",
  ],
  ["A TALE|by Ann|CHAPTER I.|THE MILL|.|CHAPTER II\nThe Pond|.", "CHAPTER I. THE MILL|CHAPTER II The Pond"],
  [
    "CHAPTER I|I MEET TOM|.|CHAPTER II|CONCLUSION|.|CHAPTER III|Yes.|.",
    "CHAPTER I I MEET TOM|CHAPTER II CONCLUSION|CHAPTER III",
  ],
  [
    "PROLOGUE|.|BOOK ONE|Chapter 1|I|.|II|.|BOOK TWO|Chapter 1|.|Epilogue|.",
    "PROLOGUE|Chapter 1|Chapter 1|Epilogue",
  ],
  ["I|.|II. The Mill|.|III|.|1. OTHER BOOKS|.", "I|II. The Mill|III"],
  ["PART I|.|PART II|.", "PART I|PART II"],
  [`${".|".repeat(60)}I.|.|II.|.`, ""],
  ["Chapter 4 explains why.|.|Part of it fell.|Book two seats.|I did.|I AM.|.", ""],
  ["# Tale|by Ann|## The Mill|.|### Night|.|## The Pond|.", "The Mill|The Pond"],
  ["# Tale|by Ann|# Chapter 1|.|# Chapter 2|.|# Notes|.", "Chapter 1|Chapter 2|Notes"],
  ["# Part One|## The Mill|.|# Part Two|## The Pond|.", "The Mill|The Pond"],
  ["# Report|.", "Report"],
  // Lists of contents.
  [
    "CONTENTS|CHAPTER I. The Mill\nCHAPTER II. The Pond|CHAPTER I. The Mill|.|CHAPTER II. The Pond|.",
    "CHAPTER I. The Mill|CHAPTER II. The Pond",
  ],
  ["Contents|Chapter 1|Chapter 2|.|Chapter 1|.|Chapter 2|.", "Chapter 1|Chapter 2"],
  [
    "Chapter 1 . . . 3|Chapter 2|Chapter 3|Chapter 4|.|Chapter 1|.|Chapter 2|.|Chapter 3|.|Chapter 4|.",
    "Chapter 1|Chapter 2|Chapter 3|Chapter 4",
  ],
  [
    "CONTENTS|I  I MEET TOM\nII  THE POND|CHAPTER I|I MEET TOM|.|CHAPTER II|THE POND|.",
    "CHAPTER I I MEET TOM|CHAPTER II THE POND",
  ],
  [
    "Contents|The Mill\nWhat the miller said\nThe Pond|THE MILL|.|WHAT THE MILLER SAID|.|THE POND|.",
    "THE MILL|WHAT THE MILLER SAID|THE POND",
  ],
  ["# Guide|## Contents|- [Use](#use)\n- [Help](#help)|## Use|.|## Help|.", "Use|Help"],
])("%j", (outline, expected) => {
  expect(titles(book(outline)).join("|")).toBe(expected);
});

test("a list of contents is not prose, but a list under the same word is", () => {
  expect(prose(book("Contents|Chapter 1\nChapter 2|Chapter 1|Go.|Chapter 2|No."))).toBe(
    "#Chapter 1|Go.|#Chapter 2|No.",
  );
  expect(prose(book("Contents:|- flour\n- salt|Mix them well."))).toBe(
    "Contents:|•flour|•salt|Mix them well.",
  );
});

test("a chapter runs from its heading to the end of its prose", () => {
  const { text, chapters } = readLayout(
    "Title\n\nChapter 1\n\nGo on.\n\nPART II\n\nChapter 2\n\nNo more.\n\n* * *\n",
  );
  expect(chapters.map(({ start, end }) => text.slice(start, end))).toEqual([
    "Chapter 1\n\nGo on.",
    "Chapter 2\n\nNo more.",
  ]);
});
