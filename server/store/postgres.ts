import { PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { type ById, lookUp } from "../../shared/model/basics.ts";
import { DISK_NOTICE, OutageError } from "./outage.ts";

const CONNECT_MS = 3000;
const QUERY_MS = 5000;
/** The server gives up first. Otherwise each statement that we abandoned would keep a connection, and could land late. */
const STATEMENT_MS = 4500;
/** A process that freezes inside a transaction loses its locks after this long. */
const IDLE_TRANSACTION_MS = 30_000;

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** A server's address without its password, for people to read. */
export function withoutPassword(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

export function connectionTo(url: string): pg.ClientConfig {
  // Our big integers are times and counts, all of which fit a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    connectionString: url,
    application_name: "metanoia-table",
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
    statement_timeout: STATEMENT_MS,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
    keepAlive: true,
    types,
  };
}

/** PostgreSQL's text cannot hold NUL. JSON escapes it, so one gets here only in an id that names nothing. */
function storable(parameter: unknown): unknown {
  return typeof parameter === "string" ? parameter.replaceAll("\0", "\uFFFD") : parameter;
}

const READ_ONLY = "25006";

/** Outages that will not pass by themselves, by PostgreSQL's code for them. */
const NOTICES: ById<string> = {
  [READ_ONLY]: "The server's database is read-only, so that was not saved. Tell whoever runs it.",
  53100: DISK_NOTICE,
};

/** A statement that the server weighed and turned down, on a connection that is still good. */
function isVerdict(error: unknown): boolean {
  return error instanceof pg.DatabaseError && error.code !== READ_ONLY && !/^(08|53|57|58)/.test(error.code ?? "");
}

async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch((cause) => Promise.reject(new OutageError(cause)));
  let outage: OutageError | undefined;
  async function query(sql: string, parameters: readonly unknown[]): Promise<unknown> {
    if (outage) throw outage;
    try {
      return await client.query(sql, parameters.map(storable));
    } catch (error) {
      if (isVerdict(error)) throw error;
      outage = new OutageError(error, lookUp(NOTICES, (error as pg.DatabaseError).code));
      throw outage;
    }
  }
  // After a timeout the connection is still busy, and a read-only one can stay so for life. So it is thrown away.
  return { query, release: () => client.release(outage) } as PostgresPoolClient;
}

export function postgresDialect(url: string): PostgresDialect {
  const pool = new pg.Pool(connectionTo(url));
  // A lost connection fails the statement that needs it. Unheard, its event would also end the process.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({ pool: { connect: () => borrow(pool), end: () => pool.end() } });
}
