/** JSON text. */
declare const json: string;
export default json;
