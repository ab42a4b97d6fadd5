import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

const TUNNEL = /^(tun|tap|utun|ppp|ipsec|zt|wg)|tailscale|zerotier|wireguard|vpn/i;
const VIRTUAL = /^(docker|br-|bridge\d{3}|veth|virbr|vmnet|vbox)|VirtualBox|VMware/i;
// Windows gives many adapters plain names, but Tailscale and VirtualBox have their own ranges.
const TUNNEL_RANGE = /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./;
const VIRTUAL_RANGE = /^192\.168\.56\./;

/** A default route, as Linux, Windows and the BSDs print one. */
const DEFAULT_ROUTES = [
  /^(?<via>\S+)\t0{8}\t(\w+\t){4}(?<metric>\d+)\t0{8}\t/gm,
  /^ *0\.0\.0\.0 +0\.0\.0\.0 .* (?<via>[\d.]+) +(?<metric>\d+)\s*$/gm,
  /^default +\S+ +\S+ +(\d+ +\d+ +)?(?<via>[a-z]\S*)/gm,
];

/** The system's routing table as text, or nothing. Reading it sends no packet. */
function readRoutes(): string {
  try {
    if (process.platform === 'linux') return readFileSync('/proc/net/route', 'utf8');
    // By its whole path, since Windows would look in the current folder first.
    const [netstat, flags] =
      process.platform === 'win32'
        ? [`${process.env.SystemRoot}\\System32\\netstat.exe`, ['-rn']]
        : ['netstat', ['-rn', '-f', 'inet']];
    return execFileSync(netstat, flags, { encoding: 'utf8', stdio: 'pipe', timeout: 2000 });
  } catch {
    return '';
  }
}

/** The name or address of each interface that has a default route, the preferred one first. */
function defaultRoutes(table: string): (string | undefined)[] {
  return DEFAULT_ROUTES.flatMap((pattern) => [...table.matchAll(pattern)])
    .map(({ groups }) => ({ via: groups?.via, metric: Number(groups?.metric ?? 0) }))
    .sort((a, b) => a.metric - b.metric)
    .map(({ via }) => via);
}

/** This machine's addresses, the one that a friend most likely reaches first. */
export function lanAddresses(
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
  routingTable = readRoutes(),
): string[] {
  const routes = defaultRoutes(routingTable);
  function demerits(name: string, address: string): number {
    if (address.startsWith('169.254.')) return routes.length + 4;
    // A VPN may hold the default route, but a friend in the same room is not on it.
    if (TUNNEL.test(name)) return routes.length + 2;
    const place = routes.findIndex((via) => via === name || via === address);
    if (place >= 0) return place;
    if (TUNNEL_RANGE.test(address)) return routes.length + 2;
    if (VIRTUAL.test(name) || VIRTUAL_RANGE.test(address)) return routes.length + 3;
    return routes.length + Number(!address.startsWith('192.168.'));
  }
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) =>
      all
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, rank: demerits(name, address) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}
