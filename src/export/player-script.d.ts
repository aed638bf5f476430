/** Made by build/player-script.ts. */
declare module 'virtual:player-script' {
  /** app/export/player.ts with all that it needs, under their licences, safe to put in a `script` element. */
  const script: string;
  export default script;
}
