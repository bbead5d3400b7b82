/** Model-written. */
export const SAMPLE = `The council voted to close the village library. This decision angered the parents, who met that evening in the school hall.

“We could run the place ourselves,” said Marta.

“And who pays for the heating?” Tom asked.

Nobody had an answer. Then old Mrs. Okafor offered to sell her piano. That surprised everyone.

“I never play, and the children do read,” Mrs. Okafor said.

Marta found a pen and started a list of volunteers. She wrote her own name at the top, and held the pen out to Tom.

“Only on Saturdays,” Tom said.

Marta smiled. “Thank you, ___.”`;
