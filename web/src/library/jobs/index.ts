// All that takes a search, and so runs in a worker. Each job is a function of its request, and may tell news.

import * as files from "./files";
import * as formula from "./formula";
import * as help from "./help";
import * as making from "./making";
import * as watching from "./watching";

export const JOBS = { ...files, ...formula, ...help, ...making, ...watching };

export type Job = keyof typeof JOBS;
export type Request<J extends Job> = { job: J } & Parameters<(typeof JOBS)[J]>[0];
export type Reply<J extends Job> = ReturnType<(typeof JOBS)[J]>;
export type News<J extends Job> = Parameters<(typeof JOBS)[J]> extends [unknown, (news: infer N) => void] ? N : never;
