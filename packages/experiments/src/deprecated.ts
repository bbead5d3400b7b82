import * as report from "@referent/report/node";

/** @deprecated Import it from `@referent/report/node`. */
export const writeReport = report.writeReport;

/** @deprecated Import it from `@referent/report/node`. */
export type ReportOptions = report.ReportOptions;

/** @deprecated Import it from `@referent/report/node`. */
export type WrittenReport = report.WrittenReport;
